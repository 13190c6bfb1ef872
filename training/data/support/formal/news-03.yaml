# Model-written and model-labelled.
- domain: "news: boxing title fight"
  language: en
  context:
    - "Danny Okafor retained his European middleweight title with a split decision over Spain's Iker Salgado in Sheffield on Saturday, after climbing off the canvas in the third round. Two judges scored it 115-112 and 114-113 for the champion, while the third had Salgado winning 115-113. Sections of the 9,000 crowd booed the verdict. Okafor, 29, who is now unbeaten in 22 fights, finished strongly and opened a cut above the challenger's left eye in the tenth. Salgado, 33, had taken the bout at three weeks' notice when Frenchman Remy Collet withdrew with a back injury."
    - "\"Everyone in this building knows who won,\" Salgado said through an interpreter. His manager, Pilar Ortega, said she would write to the governing body to demand a rematch. Okafor said he had hurt his right hand in the second round and was \"fighting on one wing\". His promoter, Barry Stent, said talks had begun over a world title shot in Las Vegas in the autumn but nothing had been signed. On the undercard, Olympic bronze medallist Tasha Greer won her professional debut, stopping Hungary's Eva Boros in 94 seconds."
  answers:
    - user: "Summarize the report."
      uses: [0, 1]
      reply: "Danny Okafor recovered from a third-round knockdown to keep his European middleweight belt, beating Iker Salgado on a [[split=>unanimous]] decision that drew boos. The Spaniard, [[a late replacement for an injured opponent=>a former champion and late replacement]], suggested that he was the real winner, and his manager intends to seek a rematch. Okafor, who has yet to lose in 22 contests, said afterwards that he had [[injured=>broken]] his right hand early in the fight. His promoter [[is discussing=>has agreed]] a world title challenge in Las Vegas for the autumn."
    - user: "One sentence."
      uses: [0, 1]
      reply: "[[Unbeaten=>Sheffield-born]] middleweight Danny Okafor survived a knockdown to hold on to his European title against Iker Salgado."
    - user: "Key sentences only."
      uses: [0, 1]
      reply: "[[salgado , 33 ,=>okafor , 29 ,]] had taken the bout at three weeks ' notice . his manager , pilar ortega , said [[she would write to the governing body to demand a rematch=>talks had begun over a world title shot]] . olympic bronze medallist tasha greer won her professional debut ."
- domain: "news: school phone ban"
  language: en
  context:
    - "A secondary school that makes pupils lock their phones in pouches says detentions have fallen by 40% in a year. Oakmere Academy in Swindon spent £22,000 on the magnetic pouches for its 1,300 pupils last September. Head teacher Priya Raman said reports of bullying had halved and library loans had risen by a third. \"The dining hall is noisy again, and I mean that as a compliment,\" she said. Sixth-formers are exempt, as are pupils who use a phone to monitor diabetes. Anyone caught with a second handset has it confiscated for a week."
    - "Not everyone is convinced. Parent Craig Dunmore, whose daughter takes two buses to school, started a petition against the confiscations that has 340 signatures. \"A week without a phone on dark evenings is a safety issue,\" he said. Year 10 pupil Maisie Cole said she had hated the rule at first but now slept better. Education researcher Dr Tobias Fenn said the figures should be treated with care, since the school had hired two behaviour mentors in the same year. The trust that runs Oakmere will decide in July whether to extend the scheme to its six other schools."
  answers:
    - user: "Summarize the article in 80 words."
      uses: [0, 1]
      reply: "<<Here is a summary in about 80 words:>>\nOakmere Academy in Swindon says that detentions have dropped by [[two-fifths=>half]] since it began locking away pupils' phones in magnetic pouches. The head teacher also reports less bullying and [[more borrowing from the library=>better exam results]], although sixth-formers and some diabetic pupils are not covered by the rule. One father has gathered 340 signatures against week-long confiscations, arguing that they [[put children's safety at risk=>breach children's property rights]]. A researcher urged caution because behaviour mentors were recruited in the same year, and the trust [[has yet to decide on=>has approved]] a wider rollout."
    - user: "Summarize in one line."
      uses: [0, 1]
      reply: "A Swindon school says behaviour has improved since it [[spent £22,000 on=>became the first in the county to use]] lockable phone pouches."
    - user: "Summarize the different views."
      uses: [0, 1]
      reply: "Priya Raman, [[who leads the school=>who has led the school for a decade]], is pleased that the dining hall has become noisy again since phones were locked up. [[Pupil Maisie Cole=>Craig Dunmore's daughter Maisie]] disliked the policy to begin with but says that her sleep has since improved. Dr Tobias Fenn [[thinks the numbers need careful handling=>thinks the numbers were falsified]], given that two mentors joined the staff during the same period."
- domain: "news: ceasefire talks, wire"
  language: en
  context:
    - "DOHA - Negotiators for the government of Karvenia and the rebel Northern Front agreed on Thursday to exchange 400 prisoners but failed to reach a ceasefire after nine days of talks, mediators said. The swap, 250 rebel fighters for 150 soldiers, is due to take place at a river crossing within two weeks. The sides remain divided over control of the Tesk copper mine, which the rebels seized in January. \"A door has been opened, though only a crack,\" chief mediator Salma Haddou told reporters. Talks are to resume on May 20."
    - "Foreign Minister Davit Orlan accused the rebels of shelling a market in the town of Brezna on Tuesday, killing 14 people. Front spokesman Ilya Marek denied responsibility and blamed a misfired army rocket. Neither account could be independently verified. The three-year conflict has killed an estimated 11,000 people and displaced 600,000, according to the aid group Relief Bridge, which said its convoys had been unable to reach the north since February because of mined roads. Its director, Hanne Voss, warned that food stocks there would run out in six weeks."
  answers:
    - user: "Provide a concise summary."
      uses: [0, 1]
      reply: "Karvenia's government and the Northern Front [[have agreed to swap=>have swapped]] 400 prisoners, but nine days of negotiations in Doha ended without a truce. Control of a copper mine [[held by the rebels since January=>retaken by the army in January]] still divides the two sides, who are due to meet again in May. Each blames the other for a strike on a market in Brezna that reportedly killed 14 [[people=>people, including children]]. An aid group says that [[mines on the roads=>rebel checkpoints]] have kept its convoys out of the north, where food could be gone in six weeks."
    - user: "Summarize in three sentences."
      uses: [0, 1]
      reply: "Under a deal announced by mediators, [[250 rebels will be traded for 150 soldiers=>250 soldiers will be traded for 150 rebels]] at a river crossing within a fortnight. [[Chief mediator=>UN envoy]] Salma Haddou described the outcome as a small opening in a war that has lasted for three years. Relief Bridge estimates that the fighting has claimed 11,000 lives and driven 600,000 people [[from their homes=>into neighbouring countries]]."
    - user: "One-sentence summary."
      uses: [0, 1]
      reply: "Karvenia's warring sides have agreed [[a prisoner exchange=>a two-week ceasefire]] at talks in Doha."
- domain: "news: lottery winner, scraped"
  language: en
  context:
    - "Bus driver scoops £4.2m after buying ticket by mistake.Published 09:14, Updated 11:02.Sign up to our newsletter.A bus driver has won £4.2 million on the lottery after a shop assistant sold him a ticket for the wrong draw.Terry Blaylock, 57, of Gateshead, had asked for Friday's game but was handed one for Saturday and did not want to hold up the queue.The ticket sat in his glovebox for 11 days until his wife Maureen, 55, found it while hunting for a parking receipt.(Image: Tyne Picture Agency)"
    - "'I checked it four times and then I rang our Lisa to check it again,' said Maureen, a school cook.Terry, who has driven the number 27 for 19 years, worked his shift the next day because the depot was short-staffed.He has since handed in his notice, but Maureen intends to stay on until the summer.ADVERTISEMENT.The couple, who have two daughters, want to buy a bungalow near the coast and see the Northern Lights.So far their only purchase has been a £90 air fryer.Terry said he had already taken flowers to the assistant, Anjali Shah.Most read in News."
  answers:
    - user: "Summarize the article."
      uses: [0, 1]
      reply: "Gateshead bus driver Terry Blaylock won £4.2 million after being sold a ticket for [[Saturday's draw instead of Friday's=>Friday's draw instead of Saturday's]] and deciding not to make a fuss. His wife Maureen came across it in the glovebox 11 days later while she was [[looking for a receipt=>cleaning the car]]. [[He has resigned, while she=>She has resigned, while he]] plans to keep working until summer, and they hope to buy a bungalow by the sea. The couple have so far treated themselves to an air fryer, and Terry has given the shop assistant [[flowers=>flowers and a cheque]]."
    - user: "Summarize in a sentence."
      uses: [0, 1]
      reply: "A [[57-year-old bus driver=>grandfather-of-three]] from Gateshead has become a millionaire thanks to a shop assistant's mix-up."
    - user: "Highlights."
      uses: [0, 1]
      reply: "Terry Blaylock, 57, of Gateshead, had asked for Friday's game. [[Terry=>Maureen, a school cook]], who has driven the number 27 for 19 years, worked the next day. The couple, who have two daughters, want to [[buy a bungalow near the coast=>buy the assistant a bungalow near the coast]]."
- domain: "news: obituary of a jazz pianist"
  language: en
  context:
    - "Odell Rainey, the jazz pianist whose 1967 album Slow River sold more than a million copies, died on Sunday at his home in Baltimore. He was 88. His daughter, the singer Camille Rainey, confirmed the death but did not give a cause. Born in Mobile, Alabama, the son of a railway porter, he learned to play on a church organ and moved to New York at 19. He spent six years in the band of the trumpeter Lucius Webb before forming his own trio in 1962. He went on to record 41 albums."
    - "A car crash in 1979 cost him the use of two fingers on his left hand, and he did not perform for five years. He returned with a sparer style that many critics preferred. \"I had to find out which notes I really needed,\" he said in a 1990 interview. He taught at a Baltimore conservatory for two decades and gave his last concert in 2018. The saxophonist Andre Mays, a former student, called him \"the most patient man in music\". He is survived by his daughter and three grandchildren. His wife, Lorraine, died in 2011."
  answers:
    - user: "Summarize this obituary."
      uses: [0, 1]
      reply: "Jazz pianist Odell Rainey, who made the million-selling album Slow River, has died [[at home=>of heart failure at home]] in Baltimore at the age of 88. Born in Alabama, he went to New York as a teenager and [[played for Lucius Webb before starting his own trio=>led his own trio before joining Lucius Webb]]. A road accident in 1979 left him unable to use two fingers, and he came back after five years with a leaner way of playing. He also spent twenty years teaching, and is survived by [[his daughter Camille=>his wife, his daughter Camille]] and three grandchildren."
    - user: "One line."
      uses: [0, 1]
      reply: "Odell Rainey, the [[Alabama-born=>Grammy-winning]] pianist behind Slow River, has died aged 88."
    - user: "Give a brief summary of his career."
      uses: [0, 1]
      reply: "Rainey, [[whose father was a railway porter=>whose father was a church organist]], recorded 41 albums and had a major hit in 1967. Of the pared-down style he adopted after his crash, [[he=>his student Andre Mays]] said that it meant discovering which notes were really needed. His final concert took place [[in 2018=>in Baltimore in 2018]], more than half a century after he formed his trio."
- domain: "berita: bulu tangkis"
  language: id
  context:
    - "BANGKOK - Ganda putra Indonesia, Raka Pradipta/Yoel Manuputty, menjuarai turnamen Siam Masters setelah mengalahkan unggulan pertama asal Malaysia, Lim Wei Jun/Hafiz Roslan, dengan skor 18-21, 21-17, 23-21 pada Minggu. Laga berlangsung 78 menit. Pasangan peringkat 24 dunia itu sempat tertinggal 17-20 pada gim penentuan sebelum membalikkan keadaan. Ini gelar pertama mereka sejak dipasangkan pada Maret tahun lalu. Dalam tiga pertemuan sebelumnya, mereka selalu kalah dari Lim/Hafiz. Keduanya berhak atas hadiah 33.000 dolar AS."
    - "\"Saya cuma bilang ke Yoel, jangan lihat papan skor,\" kata Raka, 22 tahun. Yoel, yang bermain dengan lutut kanan dibebat, mempersembahkan gelar itu untuk ibunya di Ambon. Pelatih Hendro Sasmito memuji ketenangan keduanya, tetapi menilai servis mereka masih sering tanggung. Di nomor tunggal putri, Nadia Ayuningtyas harus puas menjadi runner-up setelah kalah dua gim langsung dari wakil Jepang, Mio Harada. Tim akan pulang ke Jakarta pada Senin. Keikutsertaan Raka/Yoel di Korea bulan depan masih menunggu hasil pemeriksaan lutut Yoel."
  answers:
    - user: "Ringkas artikel ini dalam 4 kalimat."
      uses: [0, 1]
      reply: "Raka Pradipta/Yoel Manuputty meraih gelar [[perdana=>kedua]] mereka sebagai pasangan setelah menundukkan unggulan teratas asal Malaysia di final Siam Masters. Mereka [[kehilangan gim pembuka=>merebut gim pembuka]] dan sempat tertinggal 17-20 di gim ketiga sebelum menang dalam 78 menit. [[Yoel=>Raka]] mendedikasikan kemenangan itu kepada ibunya di Ambon, sedangkan pelatih menilai servis mereka masih perlu dibenahi. Penampilan mereka di Korea bulan depan [[belum pasti karena lutut Yoel harus diperiksa=>dibatalkan karena lutut Yoel harus diperiksa]]."
    - user: "Buat judul satu kalimat."
      uses: [0, 1]
      reply: "Ganda putra [[peringkat 24 dunia=>termuda pelatnas]] Raka/Yoel menjadi juara di Bangkok usai laga tiga gim."
    - user: "Rangkum hasil wakil Indonesia."
      uses: [0, 1]
      reply: "Raka/Yoel akhirnya mengalahkan Lim/Hafiz setelah [[tiga kali=>lima kali]] selalu kalah, dan membawa pulang hadiah 33.000 dolar AS. Sementara itu, Nadia Ayuningtyas [[=>yang kelelahan ]]finis di posisi kedua tunggal putri karena takluk dua gim langsung dari pemain Jepang."
- domain: "news: river pollution fine"
  language: en
  context:
    - "A cheese maker has been fined £480,000 after waste from its creamery killed about 6,000 fish in a Devon river. Tarrow Valley Dairies admitted two pollution offences at Exeter Crown Court. The court heard that a storage tank overflowed for 14 hours in August 2022, sending whey into the River Lyde and stripping oxygen from a three-mile stretch. An alarm that should have warned staff had been disconnected in June because it kept going off at night. The spill was reported by an angler, not by the company."
    - "Judge Helen Strake said the firm had been negligent but accepted that the discharge was not deliberate. She reduced the fine by a third for its early guilty plea and ordered it to pay £52,000 in costs. Managing director Paul Yeo apologised outside court and said £1.1m had since been spent on a new treatment plant. Martin Crewe, secretary of the local angling club, said the penalty was \"loose change\" for a business with a £90m turnover. Ecologists believe the trout population could take up to seven years to recover. Charges against a shift supervisor were dropped last year."
  answers:
    - user: "Summarize the article."
      uses: [0, 1]
      reply: "Tarrow Valley Dairies must pay a £480,000 fine after [[pleading guilty to=>a jury convicted it of]] polluting a Devon river with whey, killing some 6,000 fish. A tank overflowed for 14 hours in 2022, and the warning alarm had been unplugged weeks earlier [[because it repeatedly sounded at night=>to save money on maintenance]]. The judge found that the company was [[careless rather than acting on purpose=>careless and had tried to conceal the spill]], and it has since invested in new treatment equipment. An angling club official dismissed the penalty as trivial, while trout numbers may need [[as long as=>at least]] seven years to rebound."
    - user: "Summarize in one sentence."
      uses: [0, 1]
      reply: "A [[cheese producer=>family-run cheese producer]] has been fined almost half a million pounds over a spill that killed thousands of fish."
    - user: "Extract a summary."
      uses: [0, 1]
      reply: "tarrow valley dairies admitted two pollution offences at exeter crown court . the spill was reported by [[an angler=>the company]] . [[managing director paul yeo=>judge helen strake]] apologised outside court and said # 1.1 m had since been spent on a new treatment plant ."
- domain: "news: moon lander"
  language: en
  context:
    - "A privately built lunar lander is lying on its side but still sending data, its maker said on Tuesday. Heron-1, built by Denver start-up Altura Space, touched down near the Moon's south pole on Monday, about 1.5 km from its target. Engineers think one leg caught the rim of a small crater. With its solar panels partly shaded, the craft is producing 30% of the expected power, and a mission planned to last 12 days will probably end after four. It was launched from Florida on January 9."
    - "Three of the five instruments on board are working, including a German radiation sensor. A drill meant to search for ice is pointing at the sky and cannot be used, and a shoebox-sized Canadian rover is trapped underneath. \"We are bruised, but we are on the Moon,\" said chief executive Mina Castellanos. The drill's lead scientist, Arjun Bedi, said he had worked on it for nine years and was \"heartbroken\". The mission cost $118 million. Altura said a second lander, scheduled for 2028, would go ahead, possibly with wider legs."
  answers:
    - user: "Summarize for a general audience."
      uses: [0, 1]
      reply: "<<Summary:>>\nAltura Space's Heron-1 lander has tipped over near the lunar south pole, [[possibly after a leg snagged on a crater's edge=>after a faulty altimeter sent it into a crater]], but remains in contact. Shade on its solar panels has cut power [[to 30%=>by 30%]] of the expected level, so the mission is likely to last only four days. Most of its instruments are operating, though the ice drill is unusable and a small [[Canadian=>German]] rover is pinned beneath the craft. The Denver company says that its next lander, due in 2028, will still fly and [[might=>will]] have wider legs."
    - user: "One-sentence summary."
      uses: [0, 1]
      reply: "A [[$118 million private=>NASA-funded private]] Moon mission is likely to be cut short after the lander ended up on its side."
    - user: "Briefly, what happened and how did people react?"
      uses: [0, 1]
      reply: "Heron-1 came down on Monday [[about a kilometre and a half from=>exactly on]] its intended landing spot and is now resting on its side. Company head Mina Castellanos[[=>, a former astronaut,]] said the team was bruised but had reached the Moon. Arjun Bedi, who spent nine years on [[the drill=>the rover]], described himself as heartbroken."
- domain: "news: rail strike"
  language: en
  context:
    - "Train drivers in Victoria will walk off the job for 24 hours next Friday after rejecting a pay offer of 9 per cent over three years. The Rail Crew Union, which wants 15 per cent, said 87 per cent of members who voted had backed the stoppage. All regional services run by Southline will be cancelled, affecting about 70,000 passengers, but Melbourne's suburban trains and trams will run as normal. The strike falls on the opening day of the Ballarat food festival, whose organisers fear losing a third of their visitors."
    - "Union secretary Bev Tarrant said rosters were a bigger grievance than wages. \"Some of our people have worked 12 days straight,\" she said. Southline chief executive Neil Prakash said the offer was fair and that 60 trainee drivers would qualify by December. The company has hired 120 coaches but concedes they can carry only a quarter of the usual passengers. Transport Minister Joanne Keel urged both sides to keep talking and said she had no plans to intervene. Ticket holders can claim a refund or travel on Saturday. The parties will meet a conciliator on Tuesday."
  answers:
    - user: "Summarise the story."
      uses: [0, 1]
      reply: "Victorian train drivers are set to strike for a day next Friday, having turned down a [[9 per cent=>15 per cent]] rise spread over three years. The walkout will halt Southline's regional trains and hit around 70,000 travellers, [[while sparing=>along with]] Melbourne's suburban network. Union leader Bev Tarrant says that work schedules matter more than pay, citing staff who have [[gone 12 days without a day off=>fallen asleep after 12 days without a day off]]. Replacement coaches will cover only a quarter of normal demand, and the two sides are to see a conciliator [[on Tuesday=>on Tuesday at the minister's request]]."
    - user: "Single sentence summary."
      uses: [0, 1]
      reply: "Regional rail passengers in Victoria face [[a day of cancellations=>a second day of cancellations this year]] in a dispute over pay and rosters."
    - user: "Summarize."
      uses: [0, 1]
      reply: "[[All regional services run by Southline=>Melbourne's suburban trains and trams]] will be cancelled, affecting about 70,000 passengers. Southline chief executive Neil Prakash said [[the offer was fair=>rosters were a bigger grievance than wages]]. Ticket holders can claim a refund or travel on Saturday."
