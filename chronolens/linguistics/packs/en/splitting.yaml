# English abbreviations and stage notes. Model-written. docs/text.md explains the keys.
splitting:
  abbreviations: [
    mr, mrs, Ms, messrs, Mmes, Mme, Mlle, dr, Drs, prof, Profs, Rev, Revd, Rt, hon, Hons, St, Ste, Mt, Ft,
    Gen, Genl, Col, Cols, Lt, Lieut, Maj, Capt, Cmdr, Cdr, Comdr, Adm, Brig, Sgt, Sergt, Cpl, Pvt, Pte, Gov,
    Govs, Sen, Sens, Rep, Reps, Pres, Supt, Insp, Det, Amb, Atty, Asst, Fr, Msgr, Cllr, Ald, Secy, Benj, Chas,
    Geo, Jas, Jno, Jos, Robt, Saml, Thos, Wm, Edw, Danl, Richd, e.g, i.e, cf, viz, vs, v, approx, incl, excl,
    esp, resp, ca, circ,
  ]
  before_numbers: [
    no, nos, art, arts, sec, secs, sect, ch, chap, chaps, cl, col, cols, c, cc, p, pp, para, paras, par, pt,
    vol, vols, fig, figs, sch, sched, reg, regs, res, doc, ex, stat, cap, ser, ed, op, est, tel, ext, ref,
    Cmd, Cmnd, Cm, Cd, H.R, S.R, Rs, Jan, Feb, Mar, Apr, Jun, Jul, Aug, Sep, Sept, Oct, Nov, Dec, s, d, l,
  ]
  final_abbreviations: [
    etc, "&c", al, seq, ibid, inst, ult, prox, Jr, Sr, Esq, Bart, Bt, Co, Cos, Corp, Inc, Ltd, Bros, Dept,
    Govt, Assn, Univ, Ave, Blvd, Rd, Sq, lb, lbs, oz, cwt, cwts, ft, yd, yds, sq, gal, gals, bbl, doz, hr,
    hrs, mins, Ph.D, Ala, Ariz, Calif, Colo, Conn, Fla, Ga, Kans, Ky, Md, Mich, Minn, Nebr, Nev, Okla, Oreg,
    Tenn, Tex, Va, Vt, Wis, Wyo, Cong, sess, Stat,
  ]
  starters: [
    A, About, According, Accordingly, After, Again, Against, All, Almost, Already, Also, Although, Am, Among,
    An, And, Another, Any, Are, As, At, Be, Because, Before, Besides, Between, Both, But, By, Can, Certainly,
    Consequently, Could, Despite, Did, Do, Does, During, Each, Either, Even, Every, Everyone, Finally, For,
    From, Further, Furthermore, Given, Had, Has, Have, Having, He, Hence, Her, Here, His, How, However, I, If,
    In, Indeed, Instead, Is, It, Its, Just, Last, Later, Let, Like, Many, Meanwhile, More, Moreover, Most,
    Much, My, Neither, Nevertheless, No, None, Nor, Not, Nothing, Now, Of, On, Once, One, Only, Or, Other,
    Others, Our, Over, Perhaps, Rather, Several, Shall, She, Should, Since, So, Some, Still, Such, Surely,
    Thank, That, The, Their, Then, There, Therefore, These, They, This, Those, Though, Through, Thus, To,
    Today, Together, Tonight, Under, Unfortunately, Unless, Until, Upon, Was, We, Well, Were, What, Whatever,
    When, Where, Whether, Which, While, Who, Why, With, Within, Without, Would, Yes, Yet, You, Your,
  ]
  after_hyphens: [and, or, to, nor]
  notes: [
    applau, laugh, cheer$, cheers, cheering, boos$, booing, booed, jeer, groan, hiss$, hisses, chant$, chants,
    chanting, ovation, standing ovation, interruption, interjection, inaudible, indiscernible, unintelligible,
    crosstalk, cross-talk, "hear, hear", hon. member, hon member, "honourable members:", an hon., cries of,
    shouts of, murmur, uproar, disturbance), disorder), pause), silence), coughs, sic), "sic]", "audience:",
    audience member, "crowd:", official report, "hansard,", "in the chair]", in the chair), division bell,
    time expired, phone rings, gavel, p.,
  ]
