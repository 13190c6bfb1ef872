# Model-written and model-labelled.
- domain: "news: jewellery raid appeal"
  language: en
  context:
    - "Police are hunting three masked men who smashed their way into a jeweller's in Harrogate with sledgehammers and escaped with watches worth about £250,000. The raid on Pellow and Sons began at 10:40 on Wednesday and lasted less than two minutes. A customer in her 70s was pushed to the floor and suffered bruising. The two members of staff locked themselves in a back office and were unhurt. The gang fled in a grey estate car, which had been stolen in Bradford a week earlier and was later found burnt out on a farm track."
    - "A window cleaner, Marek Zielinski, threw his bucket at one of the men, causing him to drop a bag containing nine watches. \"It was stupid, really. My wife is furious,\" he said. Det Insp Carol Haigh said officers were examining whether the raid was connected to a similar one in York in March, but had not established a link. A 24-year-old man arrested on Wednesday night on suspicion of stealing the car has been released on bail. The shop's owner, Simon Pellow, has offered a £10,000 reward and hopes to reopen on Monday."
  answers:
    - user: "Summarize the article."
      uses: [0, 1]
      reply: "Three masked raiders armed with [[sledgehammers=>sledgehammers and knives]] took around £250,000 of watches from a Harrogate jeweller's in under two minutes on Wednesday morning. [[An elderly customer=>An elderly shop assistant]] was bruised, and a window cleaner made one robber drop a bag of nine watches by hurling a bucket. The stolen getaway car was discovered burnt out, and a man held on suspicion of [[taking the vehicle=>taking part in the raid]] has been bailed. Detectives [[are looking at a possible connection with=>have linked the gang to]] an earlier robbery in York, and the owner is offering a reward."
    - user: "One sentence."
      uses: [0, 1]
      reply: "A [[=>Polish ]]window cleaner threw a bucket at a robber during a £250,000 raid on a Harrogate jewellery shop."
    - user: "Summarize."
      uses: [0, 1]
      reply: "the raid on pellow and sons began at 10:40 on wednesday . [[the two members of staff=>three masked men]] locked themselves in a back office and were unhurt . [[simon pellow=>marek zielinski]] has offered a # 10,000 reward and hopes to reopen on monday ."
- domain: "news: supermarket takeover"
  language: en
  context:
    - "TORONTO - Grocery chain Maplecart has agreed to buy smaller rival Fennick's for C$2.4 billion in cash, the companies said on Monday, in a deal that would give it a foothold in Atlantic Canada. The offer of C$31 a share is 28% above Friday's closing price. Fennick's shares jumped 24%, while Maplecart's slipped 3%. Fennick's, founded in Halifax in 1931, has 112 stores and 9,000 employees. Maplecart has 540 stores. The Fennick family, which owns 35% of the company, has pledged to vote in favour."
    - "Maplecart Chief Executive Luc Tremaine said the Fennick's name would be kept and no stores would close, though he acknowledged \"some overlap\" in head office roles. He expects annual savings of C$90 million, mostly from purchasing. Fennick's chief Sarah Doucet will step down once the deal is completed, which is expected early next year if shareholders and competition regulators approve. The consumer group Fair Basket urged regulators to block it. \"Fewer grocers has never meant cheaper groceries,\" said its director, Amir Khoury. Fennick's rejected a C$26-a-share approach from a private equity firm in April."
  answers:
    - user: "Summarize the deal in under 100 words."
      uses: [0, 1]
      reply: "Maplecart [[has struck a deal to acquire=>has completed its purchase of]] Fennick's for C$2.4 billion, a move that would take the grocer into Atlantic Canada. The all-cash bid carries a [[28%=>24%]] premium and has the support of the Fennick family, which holds just over a third of the business. Luc Tremaine promised to retain the brand and [[keep every store open=>protect every job]], and he is counting on C$90 million in yearly savings. A consumer group wants the takeover stopped, and it still needs the consent of [[investors and regulators=>investors, unions and regulators]]."
    - user: "Short summary."
      uses: [0, 1]
      reply: "Months after turning away a lower offer from [[a private equity firm=>Maplecart]], the 112-store chain Fennick's has accepted C$31 a share. Its boss, Sarah Doucet, is to leave [[when the transaction closes=>after opposing the transaction]], which should happen early next year. Shares in the buyer fell 3% [[on the day=>on concerns about its debt]], while those of its target rose by nearly a quarter."
    - user: "Headline sentence."
      uses: [0, 1]
      reply: "[[Grocer Maplecart=>Canada's third-largest grocer, Maplecart,]] is to buy Halifax-founded rival Fennick's for C$2.4 billion."
- domain: "news: dinosaur footprints"
  language: en
  context:
    - "A 10-year-old girl looking for crabs has found a trail of dinosaur footprints on a beach in south Wales. Elin Prosser noticed five three-toed hollows in a slab of red rock near Penarth in February, days after a storm had stripped away the shingle. Her father, Gareth, sent photographs to a museum in Cardiff. Experts have since uncovered 11 more prints in the same line. Each is about 30cm long and they are thought to be 215 million years old. Their spacing suggests an animal about three metres long, moving at walking pace."
    - "Curator Dr Lowri Beynon said they were probably left by a meat-eater, though the species could not be identified from prints alone. \"We get dozens of emails like this and it is nearly always just erosion,\" she said. The slab is too large to move, so the team has made a 3D scan, and a replica will go on show in October. The exact location is being withheld because a fossil was cut from a nearby beach by thieves in 2019. Elin said she still wanted to be a vet. \"I didn't find any crabs,\" she added."
  answers:
    - user: "Summarize this article."
      uses: [0, 1]
      reply: "<<Here is the summary:>>\nTen-year-old Elin Prosser spotted five dinosaur footprints on a Welsh beach while [[hunting for crabs=>hunting for fossils]], shortly after a storm had cleared the shingle. Specialists later exposed more, bringing the total to [[16=>11]], and believe the tracks date back 215 million years. They were [[probably made by a carnivore=>probably made by a young carnivore]] around three metres in length, but its species cannot be determined. The site is being kept secret owing to an earlier theft nearby, and [[a copy of the slab=>the slab]] will be displayed from October."
    - user: "One-line summary."
      uses: [0, 1]
      reply: "A girl has discovered dinosaur tracks thought to be over 200 million years old [[on a beach near Penarth=>while on holiday near Penarth]]."
    - user: "Summarize in 2-3 sentences."
      uses: [0, 1]
      reply: "After [[her father=>her teacher]] sent pictures to a Cardiff museum, a child's beach find turned out to be a line of three-toed dinosaur prints. Curator Lowri Beynon said that such reports almost always prove to be erosion, and her team has [[scanned the rock in 3D=>scanned the rock in 3D with a drone]]. Elin says [[she still hopes to become a vet=>she now hopes to become a palaeontologist]]."
- domain: "news: tennis retirement, scraped"
  language: en
  context:
    - "Media playback is not supported on this device\nFormer world number four Katya Lindqvist will retire at the end of the season, saying her shoulder can no longer cope with the tour.The 32-year-old Swede has won 14 singles titles and reached two major finals, losing both in three sets.She has had three operations since 2021 and has slipped to 148th in the rankings.She made the announcement on Tuesday after a 6-3 6-2 first-round defeat by American qualifier Brooke Tanaka in Rome.\nLive scores, schedule and results\nGet tennis alerts sent to your phone"
    - "\"I can't lift my son out of the bath, and that decided it,\" said Lindqvist, who gave birth to Axel in 2020.She hopes to play her last match in Stockholm in October but will need a wildcard.Her coach of 11 years, Marco Bellandi, said she had the best backhand he had ever seen.Tanaka, 19, said she had grown up with a poster of Lindqvist on her wall and \"felt awful\" shaking hands.Lindqvist ruled out coaching but said she would like to finish the law degree she abandoned at 20.Tanaka plays second seed Ana Ruiz next.\nShare this page"
  answers:
    - user: "Summarize the article in 70 words."
      uses: [0, 1]
      reply: "Sweden's Katya Lindqvist, once ranked fourth in the world, is to quit tennis [[when the season ends=>with immediate effect]] because of a persistent shoulder problem. The 32-year-old, a winner of 14 titles and [[twice a runner-up at the majors=>twice a runner-up at Wimbledon]], broke the news after losing in straight sets in Rome. She said that being unable to lift her son from the bath settled the matter, and she [[hopes to bow out=>has been given a wildcard to bow out]] in Stockholm. Afterwards she would like to [[complete her legal studies=>coach and complete her legal studies]]."
    - user: "One sentence summary."
      uses: [0, 1]
      reply: "Two-time major finalist Katya Lindqvist has announced she will retire, [[following three operations since 2021=>on the advice of her surgeon]]."
    - user: "Pull out the main sentences."
      uses: [0, 1]
      reply: "The 32-year-old Swede has won 14 singles titles and [[reached two major finals=>two major finals]]. [[Tanaka, 19,=>Her coach of 11 years, Marco Bellandi,]] had grown up with a poster of Lindqvist on the wall. [[Tanaka=>Lindqvist]] plays second seed Ana Ruiz next."
- domain: "news: wildfire evacuation"
  language: en
  context:
    - "A wildfire in the hills east of Redding, California, grew to 18,000 acres on Sunday and forced about 4,500 people from their homes, officials said. The Coyote Gap Fire, which started Friday afternoon near a campground, was 15% contained. It has destroyed 23 houses and 40 outbuildings. No deaths have been reported, but a bulldozer operator was flown to a hospital with burns to his hands. About 1,200 firefighters are working in temperatures above 100 degrees, and dense smoke grounded air tankers for most of Saturday."
    - "Incident commander Ray Delgadillo said gusts of up to 45 mph forecast for Monday could push the flames toward the town of Millbrook Flat, whose 2,000 residents have been told to be ready to leave. The cause is under investigation. Sheriff Anne Kowalczyk said two people had been arrested on suspicion of looting. At a shelter at the county fairgrounds, rancher Dale Hutchins, 66, said he had got his horses out but had to cut the fences and leave 30 cattle. \"I don't know if I have a house,\" he said. The governor has declared an emergency in the county."
  answers:
    - user: "Summarize the news."
      uses: [0, 1]
      reply: "The Coyote Gap Fire[[, which began on Friday near a campground,=>, which was sparked on Friday by a campfire,]] has burned 18,000 acres east of Redding and displaced some 4,500 people. It has wrecked [[23 homes=>40 homes]] and injured a bulldozer operator, and crews have it only 15% contained. Strong winds expected on Monday may drive it toward Millbrook Flat, where residents have been [[warned to prepare to go=>ordered to evacuate]]. The governor has declared a county emergency, and the sheriff says two suspected [[looters=>arsonists]] have been arrested."
    - user: "Summarize in one sentence."
      uses: [0, 1]
      reply: "Thousands of people have fled a California wildfire that is being fought [[in triple-digit heat=>after years of drought]] by about 1,200 firefighters."
    - user: "Brief summary with the human angle."
      uses: [0, 1]
      reply: "Among those sheltering at the fairgrounds is 66-year-old rancher Dale Hutchins, who [[saved his horses but left his cattle behind=>saved his cattle but left his horses behind]]. He [[does not know whether his home survived=>lost his home to the blaze]], as the fire continues to spread through the hills. Firefighting planes were unable to fly for much of Saturday because of [[thick smoke=>high winds]], and no one is reported to have died."
- domain: "berita: harga beras, scraped"
  language: id
  context:
    - "Baca juga: Cara Menyimpan Beras agar Tidak Berkutu.SURABAYA - Harga beras medium di sejumlah pasar Surabaya naik menjadi Rp15.500 per kilogram, dari Rp13.000 pada awal bulan lalu.Pedagang di Pasar Wonorejo, Siti Maimunah, mengatakan pembeli yang biasa mengambil lima kilogram kini hanya membeli dua kilogram.\"Omzet saya turun sepertiga,\" ujarnya, Rabu.Ketua asosiasi penggilingan padi, Gatot Wiryawan, menyebut kenaikan terjadi karena panen mundur sebulan akibat kemarau panjang.Foto: Pekerja mengangkut karung beras.Bagikan artikel ini."
    - "Pemerintah kota akan menggelar operasi pasar di 31 kecamatan mulai Senin depan dengan menyiapkan 200 ton beras seharga Rp11.000 per kilogram.Setiap keluarga dibatasi membeli 10 kilogram dan wajib menunjukkan KTP.ADVERTISEMENT.Kepala dinas perdagangan, Lilik Andayani, mengatakan stok kota cukup untuk tiga bulan dan pihaknya belum menemukan penimbunan.Ekonom Fajar Nugraha menilai operasi pasar hanya meredam harga sementara.Ia memperkirakan harga baru turun pada April, saat panen raya.Pemilik warung nasi, Cak Darto, memilih mengurangi porsi daripada menaikkan harga."
  answers:
    - user: "Tolong ringkas."
      uses: [0, 1]
      reply: "Harga beras medium di Surabaya naik [[Rp2.500=>Rp3.500]] menjadi Rp15.500 per kilogram, sehingga pembeli mengurangi belanjaan mereka. Menurut asosiasi penggilingan, penyebabnya adalah panen yang terlambat akibat [[kemarau berkepanjangan=>kemarau dan serangan wereng]]. Pemerintah kota [[berencana menjual=>sudah menjual]] 200 ton beras murah di 31 kecamatan, dengan jatah paling banyak 10 kilogram per keluarga. [[Seorang ekonom=>Kepala dinas perdagangan]] memperkirakan harga baru akan turun saat panen raya pada April."
    - user: "Satu kalimat."
      uses: [0, 1]
      reply: "Pemkot Surabaya akan menggelar operasi pasar [[mulai Senin depan=>menjelang Ramadan]] setelah harga beras naik."
    - user: "Apa dampaknya bagi pedagang? Ringkas saja."
      uses: [0, 1]
      reply: "Siti Maimunah, [[yang berjualan di Pasar Wonorejo=>yang sudah 20 tahun berjualan di Pasar Wonorejo]], mengaku pendapatannya menyusut sepertiga karena pelanggan membeli lebih sedikit. Adapun pemilik warung Cak Darto menyiasatinya dengan [[memperkecil porsi=>menaikkan harga seporsi nasi]]."
- domain: "news: minister resigns over expenses"
  language: en
  context:
    - "Ireland's junior minister for housing, Fergal Moynagh, resigned on Tuesday night after admitting that he had failed to declare rental income from two apartments in Galway. Mr Moynagh, 49, said the omission, covering four years, was \"careless but not dishonest\" and that all tax due had been paid. The properties were first reported on Sunday by the news website The Ledger. As late as Monday afternoon, party leader Orla Devane had said he had her full confidence. He will keep his seat in parliament, which he has held since 2011."
    - "Opposition housing spokeswoman Niamh Garrity said questions remained over whether he had taken part in decisions on landlord tax relief, and she has written to the ethics watchdog. The watchdog confirmed receiving the letter but has not opened an inquiry. One of his tenants, a nurse who asked not to be named, said he had been a decent landlord and had never raised her rent. He is the second minister to quit this year, after Declan Roe stood down in February on health grounds. A successor is expected to be named on Thursday, with backbencher Aoife Lenihan seen as the favourite."
  answers:
    - user: "Summarize."
      uses: [0, 1]
      reply: "Fergal Moynagh has stepped down as Ireland's junior housing minister after acknowledging that he did not [[declare=>pay tax on]] four years of rent from two Galway flats. His exit came [[a day after his party leader backed him=>a day after his party leader demanded it]], and he will remain a member of parliament. The opposition has raised his possible role in landlord tax decisions with the ethics watchdog, which [[is not yet investigating=>is now investigating]]. Aoife Lenihan [[is tipped to replace him=>has been chosen to replace him]], with an announcement expected on Thursday."
    - user: "Summarize in two or three sentences."
      uses: [0, 1]
      reply: "A report by [[the website The Ledger=>the newspaper The Ledger]] about two apartments was followed within days by the resignation of their owner, a junior minister. [[He=>One of his tenants]] called the lapse careless rather than dishonest, in what is the year's second ministerial departure. Declan Roe left in February [[for health reasons=>over a similar scandal]]."
    - user: "One line."
      uses: [0, 1]
      reply: "An Irish housing minister has quit over undeclared rent from [[two properties in Galway=>two inherited properties in Galway]]."
- domain: "news: film box office"
  language: en
  context:
    - "The low-budget horror film The Tenant Below topped the North American box office with $38 million in its opening weekend, nearly double what analysts had forecast. Made for $6 million and shot in 24 days in Winnipeg, it is the first feature from director Noor Haddad, 31. It pushed the space epic Iron Meridian, which had led for two weeks, into second place with $21 million. That film has now earned $310 million worldwide against a reported budget of $220 million. The animated comedy Duck Duty opened third with $12 million."
    - "Distributor Foxglove Pictures said 60% of the audience was under 25. Its marketing chief, Evan Roth, credited clips of screaming preview audiences that spread online. \"We didn't buy a single television ad,\" he said. Haddad said she wrote the script while working nights as a hotel receptionist, and that 14 studios had turned it down. A sequel has been discussed but not approved. Overall ticket sales for the year are still 8% behind last year's, according to analyst Gina Marchetti. The film opens in Britain and Mexico on Friday."
  answers:
    - user: "Summarize the article."
      uses: [0, 1]
      reply: "Horror film The Tenant Below took $38 million on its debut, [[far exceeding forecasts=>a record for the genre]] and ending Iron Meridian's two-week run at number one. The $6 million production is the first feature by Noor Haddad, who wrote it while [[doing night shifts at a hotel=>studying at film school]] and saw it rejected by 14 studios. Its distributor put the success down to [[online videos of terrified viewers=>television ads showing terrified viewers]] and said most ticket buyers were under 25. A follow-up [[has been talked about=>is in production]], but the year's overall ticket sales remain down by 8%."
    - user: "One-sentence summary."
      uses: [0, 1]
      reply: "A horror movie [[filmed in Winnipeg=>set in Winnipeg]] by a first-time feature director has topped the North American box office."
    - user: "Summary"
      uses: [0, 1]
      reply: "the tenant below topped the north american box office with $ 38 million . [[iron meridian=>the tenant below]] has now earned $ 310 million worldwide . the animated comedy duck duty [[opened third with $ 12 million=>had led for two weeks with $ 12 million]] ."
- domain: "news: inquest into ambulance delay"
  language: en
  context:
    - "A man who died after waiting five hours for an ambulance might have survived with earlier treatment, an inquest has heard. Leonard Askew, 74, a retired plumber from Kettering, rang 999 with stomach pains at 9.12pm on 6 December. His call was graded as non-urgent. His neighbour, Sunita Patel, rang twice more as he worsened, but the grading was not changed until 1.50am. Paramedics arrived 25 minutes after that and he died in hospital at dawn from a ruptured aneurysm."
    - "Vascular surgeon Mr Hugh Lattimer told the hearing that Mr Askew would have had roughly an even chance had he reached theatre by midnight. The ambulance service's operations director, Karen Moss, said 22 of its 58 vehicles were queuing outside hospitals that night. She accepted that the second call should have been passed to a nurse, and apologised to the family. His son, David, who lives in Spain, said he did not blame the call handler. \"Dad never made a fuss, and I think that counted against him,\" he said. The coroner is due to give her conclusion on Friday."
  answers:
    - user: "Summarize in 80 words."
      uses: [0, 1]
      reply: "An inquest [[has been told=>has concluded]] that Leonard Askew, 74, might have lived had he not waited five hours for an ambulance in December. His 999 call was classed as non-urgent and stayed that way for hours, even though [[a neighbour=>his son]] phoned twice more. A surgeon put his odds at [[about 50-50=>better than 80%]] if he had been operated on by midnight for the aneurysm that killed him. The ambulance service apologised and said more than a third of its vehicles were [[stuck waiting at hospitals=>off the road owing to staff sickness]] that night."
    - user: "Sum up in one sentence."
      uses: [0, 1]
      reply: "A [[retired plumber=>widowed plumber]] from Kettering died after a five-hour wait for an ambulance, an inquest has heard."
    - user: "What did the witnesses say, briefly?"
      uses: [0, 1]
      reply: "[[Operations director Karen Moss=>Surgeon Hugh Lattimer]] conceded that a nurse ought to have been given the second call about Mr Askew. His son David, who lives abroad, [[does not hold the call handler responsible=>wants the call handler disciplined]] and believes his father's reluctance to complain worked against him."
