# Model-written and model-labelled.
- domain: "news: derelict theatre fire"
  language: en
  context:
    - "Crews were called to the Regent, on Marine Parade, shortly before 04:00 on Saturday and found flames coming through the roof. At its height, 12 engines were at the scene and water was pumped from the harbour. Twenty people in neighbouring flats were moved to a church hall. The building, which opened as a theatre in 1911 and was later a bingo hall, had been empty since 2009. Its facade is still standing, but the auditorium has been destroyed. The fire service said that the cause had not been established, as it was unsafe to go inside."
    - "Police said they wanted to speak to two people seen on bicycles nearby at about 03:30. A trust had been awarded £1.2m in June towards restoring the building, and work was due to begin in the spring. Its chairwoman, Pauline Eastwood, who saw her first pantomime there, said: \"We will save whatever is left.\" The owner, Harbourline Estates, said the site had been secured and was checked weekly. But shopkeeper Raj Bhatt said he had reported a broken door three times. Marine Parade will remain closed until at least Wednesday."
  answers:
    - user: "Summarize in one sentence."
      uses: [0, 1]
      reply: "A fire has badly damaged a [[disused=>Grade II-listed]] former theatre that was about to be restored."
    - user: "Write a one-line lead."
      uses: [0, 1]
      reply: "Twenty people were moved from their homes when a blaze tore through an old theatre [[early on Saturday=>in Great Yarmouth]]."
    - user: "Summarize the article."
      uses: [0, 1]
      reply: "[[A fire=>An arson attack]] has gutted the auditorium of the Regent, a 1911 theatre that had stood vacant since 2009, though its frontage survives. Investigators have been unable to enter, and police [[hope to trace two cyclists=>hope to trace two teenagers]] who were seen in the area beforehand. A trust that had [[been granted=>already spent]] £1.2m for a restoration has vowed to rescue what remains. The owner says that the premises were secure, but [[a local trader=>the trust's chairwoman]] claims to have reported a broken door on three occasions."
- domain: "news: pharma earnings"
  language: en
  context:
    - "ZURICH, Feb 6 - Drugmaker Helvanta raised its dividend on Thursday after annual net profit rose 18% to 4.1 billion Swiss francs, helped by its migraine treatment Cefalix, sales of which doubled to 2.2 billion. Group sales grew 7% to 19.5 billion francs. But the company forecast only low single-digit growth this year, as its best-selling arthritis drug Rumera loses U.S. patent protection in July. The outlook fell short of analysts' expectations and the shares dropped 5% by midday. The dividend will rise to 3.40 francs from 3.10, subject to a shareholder vote."
    - "Chief Executive Beatrice Amsler said Helvanta could spend up to 10 billion francs on acquisitions, and was most interested in kidney disease. She declined to comment on a report that it had approached Boston-based Nephrion. The company also said it had abandoned an Alzheimer's drug after a mid-stage trial showed no benefit, taking a charge of 300 million francs. Research head Tomas Lindgren will retire in April and be replaced by his deputy, Aiko Mori. \"The cliff is in plain view and the bridge is not built yet,\" said analyst Paul Renaud."
  answers:
    - user: "Summarize the earnings report."
      uses: [0, 1]
      reply: "Helvanta's yearly profit climbed [[18%=>7%]] to 4.1 billion francs as revenue from its migraine medicine Cefalix doubled. Its shares nonetheless lost 5% after a weak forecast, with [[top seller Rumera=>Cefalix]] due to lose its American patent in July. The company dropped an Alzheimer's candidate [[that proved ineffective=>over safety concerns]] in a mid-stage study, at a cost of 300 million francs. Beatrice Amsler said that up to 10 billion francs is available for takeovers [[but would not discuss a reported=>and confirmed a reported]] approach to Nephrion."
    - user: "Short summary."
      uses: [0, 1]
      reply: "Shareholders in Helvanta are in line for a dividend of 3.40 francs, [[up 30 centimes=>the tenth increase in a row]], provided that they vote for it. The drugmaker is looking at deals in [[kidney disease=>kidney disease and cancer]] as it faces slower growth this year. [[Aiko Mori will succeed Tomas Lindgren=>Tomas Lindgren will succeed Aiko Mori]] as head of research following a retirement in April."
    - user: "One sentence."
      uses: [0, 1]
      reply: "Helvanta shares fell on Thursday as [[a disappointing outlook=>a cost-cutting plan]] overshadowed a rise in annual profit."
- domain: "news: holiday from hell, tabloid scraped"
  language: en
  context:
    - "Family's £4,800 dream holiday ruined as 'five-star' hotel turns out to be building site.Comments 88.Share.A mum has slammed a travel firm after arriving in Turkey to find diggers where the pool should be.Stacey Holroyd, 36, from Barnsley, saved for two years to take partner Craig and their three children to the Azure Palace near Bodrum.She says drilling began at 7am daily and wires hung from the ceiling of their room.Her youngest, Alfie, four, needed three stitches after cutting his foot on a tile.NIGHTMARE: The view from the balcony (Image: Supplied)"
    - "'The rep told us to go to the beach and stop looking at it,' the teaching assistant said.After four nights Craig's parents paid £900 for the family to move to another hotel for the remaining ten.Operator Sunvista first offered a £150 voucher, which she refused.After being contacted by this newspaper it agreed to a full refund.A spokesman said the hotel had not told it about the works and had been removed from sale.Hotel manager Emre Aydin insisted the firm was informed in March.READ MORE: Your rights if a trip goes wrong.Get the biggest stories by email."
  answers:
    - user: "Summarize the article."
      uses: [0, 1]
      reply: "Stacey Holroyd, a [[teaching assistant=>single mother]] from Barnsley, says that her family's £4,800 trip to Turkey was spoiled by construction work at their hotel. Her four-year-old son needed stitches after [[cutting his foot on a tile=>tripping over loose wires]], and the family moved elsewhere after four nights. Sunvista initially offered a £150 voucher but agreed to repay everything once [[a newspaper got in touch=>she threatened legal action]]. The operator says that it was never warned about the works, [[which the hotel's manager disputes=>which the hotel's manager accepts]]."
    - user: "One sentence."
      uses: [0, 1]
      reply: "A [[mother of three=>mother of four]] is to get her money back after her hotel near Bodrum turned out to be a building site."
    - user: "Bullet highlights."
      uses: [0, 1]
      reply: "- Stacey Holroyd, 36, saved for two years to take her family to the Azure Palace.\n- [[Craig's parents=>Operator Sunvista]] paid £900 for the family to move to another hotel.\n- Hotel manager Emre Aydin [[insisted the firm was informed in March=>agreed to a full refund in March]]."
- domain: "news: exoplanet"
  language: en
  context:
    - "Astronomers have detected water vapour in the atmosphere of a planet about twice the width of Earth, 73 light years away. The planet, Tessel-4c, circles a red dwarf every 19 days and was discovered in 2018. A team led by Dr Ilse Brandvold of the Nordic Astrophysics Centre watched it pass in front of its star six times with a space telescope. They also saw a weak hint of methane, which they say could be noise. Its temperature is estimated at 140C, too hot for life as we know it."
    - "\"It is more sauna than ocean,\" Brandvold said. The signal was first noticed by a doctoral student, Kenji Arai, who assumed he had made a mistake and spent two months rechecking it. Prof Diane Mercer, who was not on the team, said that cool spots on the star could mimic water and she would want to see it confirmed at other wavelengths. The group has been granted 40 more hours of telescope time next year. It will also examine a cooler outer planet in the same system, about which almost nothing is known."
  answers:
    - user: "Summarize for a lay reader."
      uses: [0, 1]
      reply: "<<Here is a plain-language summary:>>\nScientists report water vapour around Tessel-4c, a [[=>newly discovered ]]planet roughly double Earth's width that lies 73 light years from us. At an estimated 140C it is too hot for known life, and a trace of methane [[may not be real=>has also been confirmed]]. [[A PhD student=>The team's leader]] was the first to spot the signal and spent two months making sure it was not an error. An outside expert cautioned that [[patches on the star=>faults in the telescope]] could produce the same effect, and more observations are scheduled for next year."
    - user: "One-sentence summary."
      uses: [0, 1]
      reply: "Water vapour has been detected on a [[hot=>potentially habitable]] planet orbiting a red dwarf star."
    - user: "Two-sentence summary."
      uses: [0, 1]
      reply: "Ilse Brandvold's team studied [[six=>19]] passes of a planet across its star and likens that world to a sauna. The researchers [[have secured=>have applied for]] 40 further hours on the telescope and will also look at a cooler neighbouring planet."
- domain: "berita: pemilihan bupati sengketa"
  language: id
  context:
    - "KUPANG - Pasangan Yohanes Lado-Maria Benu unggul tipis dalam pemilihan bupati Tanaloka dengan 48.210 suara, selisih 612 suara dari petahana Markus Dethan. Hasil rekapitulasi diumumkan Kamis malam setelah rapat pleno selama 14 jam. Partisipasi pemilih mencapai 78 persen. Yohanes, mantan dokter puskesmas, berkampanye dengan janji membangun 40 sumur bor. Ia meminta pendukungnya tidak berkonvoi. Saksi kubu petahana menolak menandatangani berita acara dan meninggalkan ruangan sebelum rapat ditutup."
    - "Ketua tim pemenangan Markus, Agustinus Foeh, menuduh ada pemilih yang mencoblos dua kali di tujuh TPS dan menyatakan akan menggugat hasil itu pada Senin. Ketua panitia pemilihan, Debora Nalle, mengatakan tuduhan tersebut belum disertai bukti. Pengawas pemilu sebelumnya merekomendasikan pemungutan suara ulang di satu TPS karena kotak suara terlambat tiba, dan hal itu sudah dilaksanakan. Sebanyak 350 polisi berjaga di sekitar lokasi pleno, dan tidak ada kericuhan. Penetapan pemenang akan menunggu selesainya sengketa."
  answers:
    - user: "Ringkas berita ini."
      uses: [0, 1]
      reply: "Yohanes Lado, [[yang pernah menjadi dokter puskesmas=>yang diusung tiga partai]], mengungguli bupati petahana Markus Dethan dengan selisih hanya 612 suara. Kubu petahana [[menuding=>membuktikan]] adanya pencoblosan ganda di tujuh TPS dan berniat mengajukan gugatan pada Senin. Pemungutan suara telah diulang di satu TPS karena [[keterlambatan kotak suara=>pemilih mencoblos dua kali]]. Rapat pleno berlangsung [[tanpa keributan=>ricuh]] di bawah penjagaan 350 polisi, dan pemenang baru ditetapkan setelah sengketa tuntas."
    - user: "Satu kalimat."
      uses: [0, 1]
      reply: "Yohanes Lado [[unggul tipis dalam rekapitulasi pemilihan=>resmi dilantik setelah memenangi pemilihan]] bupati Tanaloka."
    - user: "Kalimat kunci."
      uses: [0, 1]
      reply: "Partisipasi pemilih mencapai 78 persen. [[Saksi kubu petahana=>Ketua panitia pemilihan]] menolak menandatangani berita acara. [[Yohanes=>Markus]] berkampanye dengan janji membangun 40 sumur bor."
- domain: "news: motor racing"
  language: en
  context:
    - "Luca Ferretti won a rain-hit Coastal Grand Prix from 11th on the grid to cut Jonas Weil's championship lead to nine points with two races left. The Italian gambled on staying out on dry tyres during a shower on lap 31, while the leaders pitted. Weil, who started on pole, finished fourth after a five-second penalty for speeding in the pit lane. Britain's Alex Thorne was second and Brazilian rookie Caio Nunes third, his first podium. The race was stopped for 25 minutes when Thorne's team-mate Yuto Sano hit the barriers."
    - "Sano climbed out unaided and was cleared by doctors. \"The team told me to come in and I pretended the radio was broken,\" said Ferretti, whose win was his fourth of the season. His team principal, Anne Girard, joked that she would fine him and then give him a bonus. Weil said that he had only himself to blame. The German can still clinch the title in Mexico in a fortnight if he wins and Ferretti finishes outside the top six. Nunes, 20, does not yet have a seat for next year."
  answers:
    - user: "Summarize the race."
      uses: [0, 1]
      reply: "Luca Ferretti came from 11th to win the Coastal Grand Prix after [[ignoring his team's call to pit=>following his team's advice not to pit]] during a shower. Pole-sitter Jonas Weil was penalised for [[going too fast in the pit lane=>causing a collision in the pit lane]] and came fourth, leaving him nine points ahead with two rounds remaining. Alex Thorne took second and 20-year-old Caio Nunes claimed a maiden podium [[in third=>in front of his home crowd]]. A crash involving [[Thorne's=>Ferretti's]] team-mate Yuto Sano halted the race for 25 minutes, but he was passed fit by doctors."
    - user: "One sentence."
      uses: [0, 1]
      reply: "Luca Ferretti [[closed the gap in the title race=>took the championship lead]] with his fourth victory of the season."
    - user: "Summarize."
      uses: [0, 1]
      reply: "[[weil=>ferretti]] , who started on pole , finished fourth after a five-second penalty . sano climbed out unaided and was cleared by doctors . nunes , 20 , [[does not yet have a seat for next year=>can still clinch the title in mexico]] ."
- domain: "news: romance scam"
  language: en
  context:
    - "A widow from Perth lost $340,000 to a man she met on a word game app who claimed to be an engineer on an oil rig. Lorraine Metcalf, 69, made 27 transfers over 14 months, remortgaging her house to do so. They never met, and he said that his camera was broken. She realised that it was a scam when her niece found his photograph on the website of a Danish dentist, who had no involvement. Her bank questioned two of the payments, but she had been coached to say they were for renovations."
    - "Detective Sergeant Will Tran said the money had passed through local accounts before going overseas, and only $22,000 had been recovered. A 25-year-old student has been charged with allowing his account to be used and will appear in court next month. The person who wrote the messages has not been identified. Mrs Metcalf, a retired bookkeeper, has returned to work three days a week, and has complained to the ombudsman that the bank should have done more. \"I miss him, that's the stupid part,\" she said. West Australians reported losing $11 million to romance scams last year."
  answers:
    - user: "Summarize the article."
      uses: [0, 1]
      reply: "Perth widow Lorraine Metcalf, 69, sent $340,000 to a supposed oil rig engineer whom she got to know through [[an online word game=>a dating site]]. The deception unravelled when [[her niece=>her bank]] discovered that his picture belonged to an innocent Danish dentist. Police have retrieved just $22,000 and charged a student with [[letting his account be used=>writing the messages]]. Having remortgaged her home, she is now working part-time and [[has taken a complaint about her bank to the ombudsman=>has won a ruling against her bank from the ombudsman]]."
    - user: "One-line summary."
      uses: [0, 1]
      reply: "A retired bookkeeper has lost $340,000 to a romance scammer [[she never met=>based in West Africa]]."
    - user: "Summarize in two sentences."
      uses: [0, 1]
      reply: "Over 14 months, a 69-year-old made 27 payments to a fraudster[[=> who said that he needed surgery]]. Her bank queried [[two=>none]] of them, and she had been primed to say that the money was for building work."
- domain: "news: farmers and bird flu"
  language: en
  context:
    - "DES MOINES, Iowa - About 1.3 million hens will be destroyed after bird flu was confirmed at an egg farm in northwest Iowa, state officials said Monday. It is the state's first commercial outbreak since June. Workers at Prairie Crest Farms alerted a veterinarian Friday after finding 200 dead birds in one of nine barns. Poultry movements are restricted within six miles, an area that includes 14 other farms, all of which have so far tested negative. State veterinarian Dr. Holly Brandt said migrating geese were the most likely source."
    - "No people have fallen ill, though 32 workers are being monitored for ten days and have been offered antiviral drugs. Officials said eggs in stores are safe. Owner Russ Vandermeer, who lost a flock in 2015 and afterward spent $2 million on truck washes and showers, said he expected to be out of production for six months but would not lay anyone off. Federal payments will cover the birds but not the lost income. Economist Lin Zhao said that one farm would barely move prices, now $3.10 a dozen, but a string of outbreaks before the holidays would."
  answers:
    - user: "Provide a concise summary."
      uses: [0, 1]
      reply: "An Iowa egg farm [[is to cull=>has culled]] about 1.3 million hens after bird flu was confirmed there, in the state's first commercial case since June. The state veterinarian [[suspects migrating geese=>has traced the virus to migrating geese]], and 14 nearby farms under movement restrictions have tested clear so far. Thirty-two employees are [[being watched for symptoms=>being treated for mild symptoms]], and officials say that eggs on sale pose no danger. The owner, [[who was also hit in 2015=>a third-generation farmer also hit in 2015]], expects a six-month shutdown but intends to keep all his staff."
    - user: "One sentence."
      uses: [0, 1]
      reply: "Bird flu has been found at [[a nine-barn egg farm in Iowa=>Iowa's second-largest egg farm]], where more than a million hens will be destroyed."
    - user: "Summarize the economic impact."
      uses: [0, 1]
      reply: "Russ Vandermeer will be compensated by the federal government for [[his birds but not his lost earnings=>his birds and his lost earnings]]. An economist expects this outbreak alone to [[have little effect on egg prices=>push egg prices up to $3.10]], although a series of them before the holidays would be a different matter."
- domain: "news: comedian leaves radio show"
  language: en
  context:
    - "Comedian Rory Maddox is leaving the Wave FM breakfast show after 11 years, he told listeners on Wednesday. His last programme will be on 20 December. Maddox, 47, said he was tired of getting up at 4am and wanted to take his twin daughters to school \"while they'll still be seen with me\". The show has 3.2 million listeners a week, down from a peak of 4 million in 2019. He was taken off air for a week in 2022 after a prank call to a hospital, for which he apologised."
    - "His co-host, Jas Dhillon, who cried during the announcement, will stay on and be joined in January by former pop singer Tilly Vance, who currently presents on Saturdays. It will be the first time the slot has been fronted by two women. Station controller Mark Ennis said that he had tried hard to change Maddox's mind and that the door was always open. Maddox denied a newspaper report that he had been asked to take a pay cut. He will begin his first stand-up tour in a decade next autumn, and is writing a memoir."
  answers:
    - user: "Summarize the article."
      uses: [0, 1]
      reply: "Rory Maddox will give up Wave FM's breakfast show in December after 11 years, saying that he [[has had enough of early starts=>has had health problems from early starts]] and wants to do the school run. He [[rejected=>confirmed]] a press report that he had been asked to accept lower pay, and his boss says that he tried to keep him. [[Saturday presenter Tilly Vance will join Jas Dhillon=>Saturday presenter Jas Dhillon will join Tilly Vance]] in January, giving the slot its first all-female pairing. The comedian is working on [[a book about his life=>a memoir and a sitcom]] and will return to stand-up touring next autumn."
    - user: "One sentence."
      uses: [0, 1]
      reply: "[[Father of twins=>Scottish comedian]] Rory Maddox is stepping down from his breakfast radio show after more than a decade."
    - user: "Summarize."
      uses: [0, 1]
      reply: "maddox , 47 , said he was tired of getting up at 4am . the show has [[3.2 million=>4 million]] listeners a week . [[maddox=>station controller mark ennis]] was taken off air for a week in 2022 after a prank call to a hospital ."
