# The 13 concepts in English, with historical spellings. Model-written. docs/text.md explains the matching.
concepts:
  migration:
    stems: [
      migra, immigra, emigra, refugee, asylum seeker, asylum claim, asylum appli, asylum polic, asylum system,
      asylum law, asylum case, political asylum, seek asylum, seeking asylum, right of asylum, naturaliz,
      naturalis, deport, illegal alien, undocumented, displaced person, guest worker, aliens$,
    ]
    exclude: [migraine, migratory bird, migratory fish, migratory game, deportment]
  gender:
    stems: [
      gender, woman, women, female, feminis, sexis, sex discrimination, sexual equality,
      sexual discrimination, sexual harass, equal pay, suffragette, suffragist, misogyn, patriarchy,
      transgender, sexes$,
    ]
  defence:
    stems: [
      defence, defense, military, militia, army$, armies, navy$, navies, naval, armed force, air force,
      soldier, troops, armament, disarmament, rearmament, nato$, weapon, missile, warship, battleship,
      artillery, infantry, conscript,
    ]
    exclude: [
      in defence of, in defense of, defenceless, defenseless, defence counsel, defense counsel,
      defence lawyer, defense lawyer, defense attorney, salvation army,
    ]
  democracy:
    stems: [
      democracy, democracies, democratic, democratis, democratiz, undemocratic, anti-democratic,
      antidemocratic, election, electoral, electorate, suffrage, ballot, referend, plebiscit, self-government,
      universal franchise, enfranchis, disenfranchis, disfranchis, voter,
    ]
    exclude: [
      democratic party, democratic republic, democratic unionist, democratic senator, democratic congress,
      democratic leader, democratic colleague, democratic friend, democratic president,
      democratic administration, democratic nomin, democratic national, democratic convention,
      democratic candidate, democratic majority, democratic governor, democratic people's,
      democratic and republican, republican and democratic,
    ]
  economy:
    stems: [
      econom, œconom, oeconom, macroeconom, microeconom, inflation, deflation, recession, gdp$, gnp$,
      gross domestic product, gross national product, productivity, business cycle,
    ]
    exclude: [economical$, economiz, economis, economy class]
  environment:
    stems: [
      environment, ecolog, ecosystem, pollut, climate change, climate crisis, climate polic, climate emergenc,
      changing climate, global warming, greenhouse gas, greenhouse effect, emissions, biodivers, wildlife,
      nature conservation, conservationist, deforest, acid rain, ozone, recycl, clean air,
    ]
    exclude: [
      business environment, economic environment, security environment, working environment, work environment,
      learning environment, political environment, regulatory environment, international environment,
      competitive environment, home environment,
    ]
  europe:
    stems: [europ, eu$, eec$, e.e.c, eurozone, euro$, eurosceptic, euratom, common market, brexit, maastricht]
  religion:
    stems: [
      religio, irreligio, church, christian, christendom, catholic, protestant, islam, muslim, moslem,
      mohammedan, mahomet, judaism, jewish, hindu, buddhis, mosque, synagog, clergy, bishop, archbishop,
      priest, theolog, worship, atheis, secularis, mormon, bible, biblical,
    ]
    exclude: [
      churchill, churchyard, religiously, christiana, christiania, christiansen, bishopsgate, bishop auckland,
      priestley, worshipful, islamabad, mosquera,
    ]
  security:
    stems: [
      security, insecurity, police, policing, terror, counterterror, counter-terror, crime, criminal,
      public safety, public order, law and order, law enforcement, espionage, intelligence agenc,
      intelligence service, surveillance, cybersecurity,
    ]
    exclude: [
      social security, job security, income security, retirement security, health security, economic security,
      financial security, security of tenure, crimea,
    ]
  taxation:
    stems: [
      tax, surtax, supertax, super-tax, overtax, untaxed, vat$, excise$, excises$, customs dut, import dut,
      death dut, stamp dut, estate dut, inland revenue, internal revenue,
    ]
    exclude: [taxi$, taxis$, taxicab, taxied, taxiing, taxiway, taxiderm, taxonom]
  technology:
    stems: [
      technolog, biotech, nanotech, high-tech, hi-tech, comput, digital, internet, software, automation,
      robot, artificial intelligence, electronic, telecom, telegraph, telephon, semiconductor, broadband,
      cyberspace, invention,
    ]
    exclude: [computation, compute$, computed, computes, computing the, daily telegraph, sunday telegraph]
  road:
    stems: [
      road, highway, motorway, turnpike, freeway, expressway, carriageway, trunk road, street$, streets$,
    ]
    exclude: [
      roadmap, road map, roadblock, roadstead, roadshow, rail road, wall street, downing street, main street,
      fleet street, down the road, road ahead, road to recovery, road to peace,
    ]
  water:
    stems: [
      water, groundwater, freshwater, wastewater, rainwater, seawater, river$, rivers$, irrigat, reservoir,
      sewage, sewer, aqueduct,
    ]
    exclude: [
      waterloo, watercolo, watervliet, watery, watergate, waterford, waterhouse, watershed, watermelon,
      watermark, watertight, water-tight, watered down, water down, watering down, waters down, waterboard,
      waterson, waterman, water mark,
    ]
