# Model-written and model-labelled.
- domain: "news: manager sacked"
  language: en
  context:
    - "The 51-year-old leaves with the club 22nd in the table, three points from safety, after a run of one win in 13 games. Saturday's 4-0 home defeat by Redmoor, when some fans threw season tickets on to the pitch, proved to be his last match. Garside was appointed in November 2021 and led Thornbury Rovers to promotion through the play-offs in his first full season. He had 18 months left on his contract. His assistant, Neil Coombs, has also gone. Youth coach Dele Martins will take charge of Tuesday's trip to Wexcombe."
    - "\"This is the hardest call I have made, because he is a friend,\" chairman Victor Lamb said in a statement. Garside said after Saturday's game that he had lost seven first-team players to injury and had been given nothing to spend in the summer. Supporters' trust chair Jo Hibbert said the manager was a scapegoat and that a protest against the board would go ahead. Former Rovers captain Andy Kerr, who is out of work, told local radio he would be interested, but the club said it had approached nobody. It hopes to make an appointment within a fortnight."
  answers:
    - user: "One-sentence summary."
      uses: [0, 1]
      reply: "Thornbury Rovers have parted company with [[their 51-year-old manager=>manager Phil Garside]] after one win in 13 matches."
    - user: "Write the missing first sentence."
      uses: [0, 1]
      reply: "[[Struggling=>League One strugglers]] Thornbury Rovers have dismissed boss Garside following a 4-0 home defeat."
    - user: "Summarize the article."
      uses: [0, 1]
      reply: "Garside has lost his job at Thornbury Rovers, whom he once [[took up via the play-offs=>led to the league title]], with the side three points adrift of safety. He had pointed to [[injuries and a lack of transfer money=>injuries and unrest in the dressing room]] after the heavy loss to Redmoor. [[Youth coach Dele Martins=>Assistant Neil Coombs]] will pick the team on Tuesday, and the club wants a successor in place within two weeks. Ex-captain Andy Kerr [[has expressed interest=>has been approached]], while the supporters' trust says a protest against the board will still take place."
- domain: "news: heatwave"
  language: en
  context:
    - "ATHENS - Greece closed its main archaeological sites from noon to 5 p.m. on Thursday as temperatures reached 43 degrees Celsius on the third day of a heatwave. Outdoor work, including food delivery, was banned over the same hours, with fines of 2,000 euros per worker for employers who ignore the order. The highest reading, 44.6 degrees, was in the central town of Larissa. Ambulances answered 310 heat-related calls. A 67-year-old Dutch hiker was found dead on Crete, and an autopsy will determine whether heat was the cause."
    - "Meteorologist Eleni Vardaki said nights were the greater danger, as the temperature in the capital had not dropped below 31 degrees since Monday. She expects northerly winds to bring relief on Sunday but also to raise the risk of wildfires. The city has opened seven air-conditioned halls. Courier Nikos Stamos, 27, said the ban was sensible but would cost him 30 euros a day. Canadian tourist Beth Calloway said she had queued from 7 a.m. to get in before the closure. The grid operator said demand was near a record but supplies were adequate."
  answers:
    - user: "Summarize the article."
      uses: [0, 1]
      reply: "Greece shut major ancient sites and prohibited outdoor labour [[for five hours=>all day]] on Thursday as a heatwave entered its third day. The temperature peaked at 44.6 degrees in [[Larissa=>Athens]], and ambulance crews responded to more than 300 calls linked to the heat. A Dutch hiker [[was found dead=>died of heatstroke]] on Crete, and the capital has opened cooled halls. Winds forecast for Sunday should ease conditions [[but increase the danger of fires=>and lower the danger of fires]], according to a meteorologist."
    - user: "Summarize in one sentence."
      uses: [0, 1]
      reply: "Greece has restricted sightseeing and outdoor work during [[a heatwave that has topped 44 degrees=>its earliest heatwave on record]]."
    - user: "How are people affected? Short summary."
      uses: [0, 1]
      reply: "Employers who keep staff working outside in the afternoon ban risk a 2,000 euro penalty [[for each worker=>and the loss of their licence]]. A 27-year-old courier [[thinks the rule is reasonable even though=>thinks the rule is pointless because]] it will reduce his earnings by 30 euros daily. Electricity use is close to its highest ever, [[but the grid operator says there is enough=>causing scattered blackouts]]."
- domain: "news: rapper lawsuit"
  language: en
  context:
    - "LOS ANGELES - A retired gospel singer is suing rapper Kid Marlo for $20 million, claiming that his hit \"Sunday Money\" uses her voice without permission. Ernestine Bell, 78, says in a complaint filed Tuesday that an eight-second passage from her 1974 recording \"Carry Me Over\" is repeated 26 times in the song, which spent five weeks at No. 1. She says she learned of it when her grandson played it in the car. The suit also names producer Dex Holloway and the label, Crown Avenue Records."
    - "A lawyer for the rapper, whose real name is Marlon Tibbs, said the sample had been licensed in good faith from a company that bought the catalog of Bell's former label. Bell's attorney, Simone Archer, said the singer never signed away her rights and was paid $75 for the session. Bell, who lives in Memphis, also objects to the song's lyrics. \"I sang that for the Lord,\" she said. Tibbs, 26, wrote online that he had \"nothing but love\" for her and would like to meet. Holloway did not respond to messages. A first hearing is set for March."
  answers:
    - user: "Summarize."
      uses: [0, 1]
      reply: "Ernestine Bell, a 78-year-old former gospel singer, [[is seeking=>has been awarded]] $20 million from Kid Marlo over a sample in his chart-topping \"Sunday Money.\" She says that eight seconds of her 1974 recording recur throughout the track, which she first heard [[thanks to her grandson=>in a television commercial]]. The rapper's lawyer maintains that the clip was licensed from [[the buyer of her old label's catalog=>her former manager]], but her attorney says that she never gave up her rights. [[The rapper=>The song's producer]] has said he would like to meet her, and the case is due in court in March."
    - user: "One sentence."
      uses: [0, 1]
      reply: "[[Rapper=>Atlanta rapper]] Kid Marlo is being sued by a retired gospel singer who says he sampled her without consent."
    - user: "Highlights"
      uses: [0, 1]
      reply: "The suit also names producer Dex Holloway and the label, Crown Avenue Records. [[Bell=>Simone Archer]], who lives in Memphis, also objects to the song's lyrics. Tibbs, 26, [[wrote online that he had nothing but love for her=>was paid $75 for the session]]."
- domain: "news: sinkhole, scraped"
  language: en
  context:
    - "Image source, Reader photo Image caption, The hole opened yards from front doors\nThirty homes have been evacuated after a sinkhole 15m wide opened in a street in Ripon.It appeared at about 23:00 on Monday and swallowed a parked van and part of a garden.No-one was injured.A water main was found to have burst, but engineers do not yet know whether that caused the collapse or resulted from it.Gas has been cut off to a further 90 properties as a precaution.\nListen to highlights on our app Follow us on social media"
    - "Plasterer Dean Sowerby, who owns the van, said all of his tools were inside.\"I'd only just paid it off,\" he said.Resident Margaret Ong, 73, said she was given ten minutes to leave and forgot her tablets, which a firefighter later fetched.Most people are staying with relatives, and the council has put eight families in hotels.Council surveyor Ian Platt said the hole had stopped growing but ground scans would take a fortnight and repairs could take months.A smaller hole opened two streets away in 2016.A public meeting will be held on Thursday.\nMore on this story"
  answers:
    - user: "Summarize the article."
      uses: [0, 1]
      reply: "A sinkhole measuring 15m [[across=>deep]] opened in a Ripon street late on Monday, taking a van with it and forcing people out of 30 homes. Nobody was hurt, and engineers [[are unsure whether a burst water main was the cause=>believe that a burst water main was the cause]]. Another 90 properties have had their [[gas=>gas and electricity]] turned off, and eight families have been given hotel rooms. A surveyor said that the hole is no longer expanding, although fixing it [[may take months=>will take a fortnight]]."
    - user: "One-sentence summary."
      uses: [0, 1]
      reply: "Dozens of homes have been evacuated after a sinkhole swallowed [[a plasterer's van=>a van following heavy rain]] in Ripon."
    - user: "Brief summary of the residents' accounts."
      uses: [0, 1]
      reply: "Dean Sowerby lost [[his tools=>£5,000 of tools]] along with a van that he had only recently finished paying for. Margaret Ong, 73, left her medication behind in the ten minutes she had to get out, and [[a firefighter=>a neighbour]] retrieved it for her."
- domain: "berita: pendaki hilang ditemukan"
  language: id
  context:
    - "MALANG - Dua mahasiswa yang hilang selama tiga hari di Gunung Arjuno ditemukan selamat pada Rabu pagi. Galih Prasetya (21) dan Tiara Anindita (20) terpisah dari enam rekannya saat turun dari puncak dalam kabut tebal pada Minggu. Keduanya ditemukan pencari madu di dasar lembah, sekitar tiga kilometer dari jalur resmi. Koordinator pencarian, Wahyu Santoso, mengatakan mereka bertahan dengan sebungkus biskuit dan air sungai. Galih terkilir di pergelangan kaki sehingga harus ditandu selama lima jam, sedangkan Tiara masih mampu berjalan."
    - "Keduanya kini dirawat di puskesmas karena dehidrasi. Ayah Tiara, Bambang Irawan, yang menunggu di pos sejak Senin, berterima kasih kepada 65 relawan. Menurut pengelola jalur, Retno Palupi, rombongan itu mendaftar secara resmi, tetapi turun melewati batas waktu yang ditentukan. Pengelola belum memutuskan apakah akan memberi sanksi. Jalur pendakian yang ditutup selama pencarian rencananya dibuka kembali pada Sabtu, setelah 20 papan penunjuk arah baru dipasang. Retno mengimbau pendaki membawa peluit dan tidak meninggalkan anggota yang lambat."
  answers:
    - user: "Ringkas artikel."
      uses: [0, 1]
      reply: "Dua mahasiswa ditemukan selamat setelah tiga hari hilang di Gunung Arjuno karena terpisah dari rombongan [[saat turun di tengah kabut=>saat naik di tengah badai]]. Mereka ditemukan oleh [[pencari madu=>tim relawan]] di sebuah lembah, setelah bertahan hidup dengan biskuit dan air sungai. [[Galih=>Tiara]] harus ditandu karena kakinya terkilir, dan keduanya kini dirawat akibat kekurangan cairan. Pengelola [[belum menentukan soal sanksi=>menjatuhkan sanksi larangan mendaki]] dan berencana membuka lagi jalur itu pada Sabtu."
    - user: "Satu kalimat saja."
      uses: [0, 1]
      reply: "Dua [[mahasiswa=>mahasiswa asal Surabaya]] yang hilang di Gunung Arjuno sejak Minggu ditemukan dalam keadaan hidup."
    - user: "Apa kata pengelola? Singkat."
      uses: [0, 1]
      reply: "Retno Palupi menyebut rombongan tersebut [[terdaftar resmi tetapi terlambat turun=>mendaki tanpa izin dan terlambat turun]]. Ia meminta para pendaki membawa [[peluit=>peluit dan senter]] serta tidak meninggalkan teman yang berjalan lambat."
- domain: "news: senate bill on rent notice"
  language: en
  context:
    - "DENVER - The Colorado Senate voted 19-16 on Tuesday to require landlords to give 90 days' notice of any rent increase above 5%, sending the bill to the House. Current law requires 60 days. Owners of four or fewer units would be exempt under an amendment added to win over Sen. Dale Hutto, who cast the deciding vote. The sponsor, Sen. Marisol Quintero, said her own mother had been forced to move at 80 after a $400 increase. An earlier version that capped increases outright died in committee last year."
    - "Sen. Greg Ansel, who led the opposition, said the measure would prompt landlords to raise rents by 4.9% every year. The state apartment association has spent $250,000 on ads against it. Tenant organizer Bree Lawson said that she was disappointed by the exemption, which she estimated leaves out a third of renters, but still supports the bill. Gov. Tom Reinholt has not said whether he would sign it. The House has until May 8, when the session ends, to act. If enacted, the law would take effect Jan. 1, with fines of up to $1,000 per violation."
  answers:
    - user: "Summarize the article in 80 words."
      uses: [0, 1]
      reply: "<<Here is an 80-word summary:>>\nColorado's Senate has [[narrowly=>overwhelmingly]] passed a bill that would lengthen the notice for rent rises above 5% from 60 to 90 days. Small landlords were exempted [[to secure a decisive senator's support=>at the governor's request]], a change that one tenant organizer reckons excludes a third of renters. Opponents say that it will encourage yearly increases just under the threshold, and an industry group has [[paid for advertising against it=>threatened to sue over it]]. The House must act by May 8, and the governor [[has not revealed his position on signing=>is expected to sign]]."
    - user: "One sentence."
      uses: [0, 1]
      reply: "Colorado senators have voted to [[give tenants more warning of=>put a cap on]] rent increases above 5%."
    - user: "Summarize."
      uses: [0, 1]
      reply: "[[the sponsor , sen. marisol quintero ,=>tenant organizer bree lawson]] said her own mother had been forced to move at 80 . [[an earlier version that capped increases outright=>an amendment added to win over sen. dale hutto]] died in committee last year . the house has until may 8 to act ."
- domain: "news: cycling doping case"
  language: en
  context:
    - "Belgian climber Wout Deprez has been provisionally suspended after a banned blood-booster was detected in a sample taken at a training camp in Tenerife on 12 April. The 28-year-old, who won two mountain stages and finished fifth overall at last year's Tour of the Alps and Lakes, has asked for his B sample to be analysed. He faces a ban of up to four years if the finding is confirmed. \"I have never doped and I cannot explain this,\" he said in a statement issued by his lawyer."
    - "His team, Astra-Velon, has withdrawn him from next week's race in Italy and stopped his pay, but has not terminated his contract. Team manager Carlo Benetti said Deprez had organised the camp privately, without team doctors. Young Colombian Andres Mejia will lead the squad in his place. Co-sponsor Velon, a bicycle maker, said it would review its backing at the end of the season. French rider Luc Garnier, who was second on both of those stages, said he felt \"sick, but not surprised\". Results from before April would not normally be affected."
  answers:
    - user: "Summarize the article."
      uses: [0, 1]
      reply: "Wout Deprez has been [[suspended pending further analysis=>banned for four years]] after a sample given in Tenerife in April showed a prohibited blood-boosting substance. The Belgian denies doping, [[says that he has no explanation=>blames a contaminated supplement]] and has requested a test of his second sample. Astra-Velon has [[halted his salary=>torn up his contract]] and handed the leadership for next week's Italian race to Andres Mejia. Its manager said that the camp was a private one with no team doctors, and a sponsor [[will reconsider its support=>has withdrawn its support]]."
    - user: "Summarize in one sentence."
      uses: [0, 1]
      reply: "Belgian cyclist Wout Deprez has been provisionally suspended after testing positive for [[a banned blood-booster=>the banned hormone EPO]]."
    - user: "Two sentences."
      uses: [0, 1]
      reply: "A 28-year-old climber who took two stages at [[last year's=>this year's]] Tour of the Alps and Lakes could be barred for as long as four years. [[Luc Garnier, the runner-up on both occasions,=>Luc Garnier, his former team-mate,]] said that the news sickened him but came as no surprise."
- domain: "news: charity row across the Atlantic"
  language: en
  context:
    - "Four nurses from Cork have rowed across the Atlantic in 44 days, raising €212,000 for a children's hospice. The crew, aged from 29 to 54, reached Antigua on Sunday night, finishing ninth of 36 boats and second among the women's teams. They rowed in pairs, two hours on and two hours off. Their boat capsized once, on Christmas Eve, and their water maker broke in the final week, forcing them to pump by hand. None had rowed before they began training two years ago. They had set out to raise €100,000."
    - "Skipper Aoife Hartigan, the eldest, said the idea came from a patient, 12-year-old Cian, who died before they set off and after whom the boat is named. Crewmate Niamh Foley was seasick for nine days and lost 11kg. \"Never again, and I want that in writing,\" she said. Sinead Walsh was met on the quay by her boyfriend, who proposed; she said yes. The fourth member, Grace Obi, said the best moment was when a whale followed them for an afternoon. The money will pay for two family bedrooms. All four are due back at work in March."
  answers:
    - user: "Summarize the story."
      uses: [0, 1]
      reply: "Four Cork nurses [[who were new to rowing two years ago=>who had rowed together at college]] have crossed the Atlantic in 44 days, surviving a capsize on Christmas Eve. They collected €212,000 for a children's hospice, [[more than double=>just short of]] their target, and the sum will fund two family bedrooms. The challenge was inspired by [[a young patient=>a young cancer patient]] called Cian, whose name the boat carries. On arrival in Antigua, where they were the second women's crew home, [[Sinead Walsh=>Niamh Foley]] accepted a marriage proposal."
    - user: "One line."
      uses: [0, 1]
      reply: "Four nurses have [[raised over €200,000=>set an Irish record]] by rowing the Atlantic in aid of a children's hospice."
    - user: "Short summary."
      uses: [0, 1]
      reply: "Led by [[54-year-old=>29-year-old]] Aoife Hartigan, the crew came ninth in a field of 36 despite having to pump water manually in the last week. One rower endured nine days of seasickness, while another most enjoyed being trailed by [[a whale=>a pod of dolphins]]."
- domain: "news: mine rescue"
  language: en
  context:
    - "LIMA - Rescuers on Friday freed nine of 11 miners trapped for six days in a copper mine in southern Peru. The men were brought up one at a time through a shaft 60 centimetres wide and taken to hospital in Ica wearing dark glasses. They had been cut off 180 metres underground by a rockfall on Saturday and were fed soup through a hose. Two others, who were working in a different tunnel, have not been heard from. Rescue chief Colonel Hugo Paredes said the search for them would continue."
    - "The oldest survivor, foreman Eusebio Quispe, 58, insisted on coming out last. His wife, Rosa, had camped at the entrance all week. Doctors said that the men were dehydrated and one had a broken leg. The mine's operator, Minera Santa Delia, was ordered in May to reinforce its tunnels; the company says it did so, while the miners' union says the work was never finished. Prosecutors have opened a preliminary inquiry and operations are suspended. Regional governor Carmen Salas said that she would ask for more inspectors, as the region has four for 300 mines."
  answers:
    - user: "Summarize the report."
      uses: [0, 1]
      reply: "Nine miners were lifted to safety on Friday, six days after [[a rockfall=>an explosion]] sealed them 180 metres down in a Peruvian copper mine. Two colleagues who were in another tunnel [[remain unaccounted for=>are presumed dead]], and rescuers say that they will keep looking. The operator had been told in May to strengthen its tunnels, [[and the union disputes its claim to have done so=>and has admitted that the job was never finished]]. Work at the site has been halted while prosecutors [[make initial inquiries=>prepare charges against its managers]]."
    - user: "Summarize in one sentence."
      uses: [0, 1]
      reply: "[[Nine of the 11=>All 11]] miners trapped for almost a week in southern Peru have been rescued."
    - user: "Summary."
      uses: [0, 1]
      reply: "the oldest survivor , foreman eusebio quispe , 58 , [[insisted on coming out last=>had camped at the entrance all week]] . doctors said that the men were dehydrated and one had a broken leg . [[regional governor carmen salas=>his wife , rosa ,]] said that she would ask for more inspectors ."
