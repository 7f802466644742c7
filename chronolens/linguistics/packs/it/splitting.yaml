# Italian abbreviations and stage notes. Model-written. docs/text.md explains the keys.
splitting:
  abbreviations: [
    on, onn, onor, sen, sig, sigg, sig.ra, sig.na, sigra, dott, dr, dott.ssa, prof, proff, prof.ssa, avv, ing,
    arch, geom, rag, cav, comm, gr, uff, mons, card, rev, gen, col, magg, cap, ten, amm, pres, vicepres, egr,
    gent, spett, ill, ill.mo, ecc.mo, S.E, S.M, S.A.R, SS, S, St, Mr, Mrs, march, art, artt, n, nn, num, lett,
    co, cfr, cf, v, vd, es, p.es, ca, pag, pagg, pp, p, vol, voll, tab, all, doc, par, sez, tit, fasc, cit,
    cd, c.d, cosidd, vs, d.l, d.lgs, D.Lgs, lgs, d.m, D.P.R, d.P.R, R.D, r.d, D.P.C.M, d.d.l, ddl, l, reg,
    cod, prot, rif, tel, lit,
  ]
  before_numbers: [no, fig, ord, sent, dir, racc, gen, feb, apr, ago, sett, ott, nov, dic]
  final_abbreviations: [
    ecc, etc, eccet, seg, segg, ss, sg, sgg, succ, modif, cost, civ, pen, proc, a.C, d.C, S.p.A, s.p.a, S.r.l,
    s.r.l, soc, spa, mln, mld, cent, kg, km, ibid, id, jr,
  ]
  starters: [
    A, Abbiamo, Ad, Adesso, Agli, Ai, Al, All, Alla, Alle, Allora, Anche, Ancora, Anzi, C, Che, Chi, Ci, Ciò,
    Come, Con, Così, Credo, Da, Dal, Dalla, Dei, Del, Della, Di, Dobbiamo, Dopo, Dunque, E, È, Ebbene, Ecco,
    Ed, Egli, Era, Essa, Esse, Essi, Esso, Fra, Gli, Ha, Hanno, Ho, I, Il, In, Infatti, Infine, Inoltre,
    Intanto, Invece, Io, L, La, Le, Lei, Lo, Ma, Mentre, Mi, Molti, Ne, Negli, Nei, Nel, Nell, Nella, Nelle,
    No, Noi, Non, Occorre, Oggi, Ogni, Ora, Per, Perché, Perchè, Perciò, Però, Pertanto, Poi, Poiché, Prima,
    Quando, Quanto, Quella, Quello, Quest, Questa, Queste, Questi, Questo, Qui, Quindi, Se, Secondo, Senza,
    Si, Sì, Siamo, Sono, Su, Sul, Sulla, Tale, Tra, Tuttavia, Tutti, Tutto, Un, Una, Uno, Vi, Voi, Vorrei,
  ]
  after_hyphens: [e, ed, o]
  notes: [
    applaus, vivi applausi, vivissim, commenti, rumori, interruzion, proteste, ilarità, si ride, risa$,
    risate, approvazioni, segni di approvazione, segni di assenso, mormori, bisbigli, brusio, sensazione),
    adesione), denegazioni, bene!, benissimo, bravo, bravissimo, oh!, "voci:", voci a, voci da, voce a,
    voce da, voci dal, voce dal, congratulazioni, richiami del, richiamo del, scampanell, campanello,
    microfono, fuori microfono, si leva in piedi, si levano in piedi, è approvat, sono approvat,
    camera approva, senato approva, segue la votazione, "seduta, sospesa", pausa), agitazione), movimenti),
    sic), "sic]", sic!,
  ]
