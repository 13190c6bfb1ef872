# Model-written and model-labelled.
- domain: "news: NBA-style game recap"
  language: en
  context:
    - "OMAHA, Neb. - Darius Whitlock scored 41 points, including a 3-pointer with 1.8 seconds left, and the Omaha Stampede beat the Louisville Kings 112-110 on Friday night to even their playoff series at two games apiece. Nikola Peric added 18 points and 15 rebounds for Omaha, which trailed by 19 in the third quarter. Andre Sims led Louisville with 33 points but missed two free throws with nine seconds remaining. Tyrell Boone's half-court attempt at the buzzer hit the back of the rim."
    - "\"The play was drawn up for Nikola,\" Whitlock said. \"I just didn't pass it.\" Louisville coach Stan Kubiak was ejected in the fourth quarter for arguing a foul call, and later noted that his team shot 14 free throws to Omaha's 35. The Kings were without center Moses Adair, who sprained an ankle in Game 3 and is listed as day to day. Omaha coach Becky Lindgren said she had switched to a zone defense \"out of desperation.\" Game 5 is Sunday in Louisville, where the Stampede have lost seven straight. The winner of the series faces Seattle."
  answers:
    - user: "Summarize the game."
      uses: [0, 1]
      reply: "Darius Whitlock hit a last-gasp three to finish with [[41 points=>a season-high 41 points]] as Omaha edged Louisville 112-110 and tied the playoff series 2-2. The Stampede climbed out of a 19-point hole in the [[third quarter=>first half]], with Nikola Peric contributing 18 points and 15 boards. [[Andre Sims=>Tyrell Boone]] missed a pair of late foul shots for the Kings, whose coach was thrown out for disputing a call. The teams meet again on Sunday in Louisville, where Omaha has [[dropped seven in a row=>never won]]."
    - user: "One sentence."
      uses: [0, 1]
      reply: "Omaha [[levelled=>clinched]] its playoff series against Louisville thanks to a Darius Whitlock 3-pointer in the final seconds."
    - user: "Summarize"
      uses: [0, 1]
      reply: "nikola peric added 18 points and 15 rebounds for omaha . [[louisville coach stan kubiak=>omaha coach becky lindgren]] was ejected in the fourth quarter . the kings were without center moses adair , who [[sprained an ankle in game 3=>missed two free throws in game 3]] ."
- domain: "news: council library closures"
  language: en
  context:
    - "Seven of the county's 19 branches would shut under the proposals, which go out to a 12-week consultation on Monday. The council says it must save £31m next year, mainly because of the rising cost of children's care, and that closing the libraries would contribute £900,000. Visits have fallen by a quarter since 2019, although e-book loans have trebled. Up to 26 jobs are at risk. The mobile library would be kept, and community groups would be offered the buildings for a rent of £1 a year."
    - "Cabinet member Gwen Parry said: \"Nobody goes into politics to close libraries, but no decision has been taken.\" Opposition leader Huw Bevan said the authority had spent more than that refurbishing its own headquarters. Children's author Nerys Vaughan, who wrote her first book in the threatened Llanfair branch, is organising a read-in there on Saturday. Pensioner Alun Rees, 81, said he used its computers to order his prescriptions and the next branch was two buses away. A final vote is expected in February. Council tax is also likely to rise by 7%."
  answers:
    - user: "Summarize in one sentence."
      uses: [0, 1]
      reply: "Seven libraries [[in one county=>in Powys]] could close as a council tries to save £31m."
    - user: "Write a headline-like summary."
      uses: [0, 1]
      reply: "A council [[is to consult on shutting=>has voted to shut]] more than a third of its libraries."
    - user: "Summarize the article."
      uses: [0, 1]
      reply: "<<Here is the summary:>>\nA council is proposing to close seven of its 19 libraries to save [[£900,000=>£9m]], putting as many as 26 posts in jeopardy. It blames its budget gap chiefly on [[the growing bill for children's care=>cuts in government funding]], and says that visits have dropped by a quarter since 2019. Opponents include [[a children's writer=>a prize-winning children's writer]] who is planning a read-in at the branch where she wrote her first book. Local groups could take on the buildings for a token rent, and councillors are expected to vote [[in February, after a consultation=>on Monday, before a consultation]]."
- domain: "news: car recall, wire"
  language: en
  context:
    - "DETROIT - Vantor Motors is recalling about 420,000 pickup trucks and SUVs in the United States because a wiring fault can cause the power steering to fail without warning, according to documents posted Saturday. The recall covers 2021 to 2023 Ridgeback pickups and 2022 Sierra Vista SUVs. Another 55,000 vehicles are being recalled in Canada. A harness can rub against a bracket and short out. The automaker said it knew of 19 crashes and four injuries, but no deaths. The trucks can still be steered, though it takes greater effort at low speeds."
    - "Dealers will reroute the harness at no cost, a job that takes about an hour. Owners will be notified by mail starting Nov. 4, and the company said they may keep driving in the meantime. Regulators opened an investigation in March after receiving 230 complaints. Safety advocate Joan Merritt said warranty records showed that Vantor had known of the problem for two years. Spokesman Kyle Osgood said it had acted as soon as it identified the cause. The company expects the recall to cost $160 million. It is Vantor's third recall this year."
  answers:
    - user: "Summarize the article."
      uses: [0, 1]
      reply: "Vantor Motors is calling back roughly [[475,000=>420,000]] pickups and SUVs across the US and Canada combined because faulty wiring can knock out the power steering. The company is aware of 19 crashes and four [[injuries=>serious injuries]] but no fatalities, and says that owners need not stop driving. Dealers will carry out a free repair lasting about an hour, with letters [[going out from=>having been sent by]] November 4. [[A safety campaigner says=>Regulators found that]] the automaker had been aware of the defect for two years, while Vantor insists that it moved promptly."
    - user: "One-liner."
      uses: [0, 1]
      reply: "Vantor has issued [[its third recall of the year=>the largest recall in its history]] over a fault that can disable power steering."
    - user: "Summarize in 50 words."
      uses: [0, 1]
      reply: "A wiring harness that can chafe on a bracket and [[short-circuit=>catch fire]] has prompted a recall of Ridgeback pickups and Sierra Vista SUVs. Regulators began looking into the matter in March [[after 230 complaints=>after a whistleblower came forward]], and the bill for Vantor is expected to reach $160 million."
- domain: "news: royal-style wedding of actors, scraped"
  language: en
  context:
    - "Inside Theo Langford and Mia Castell's secret island wedding.PUBLISHED: 22:31 | UPDATED: 08:05.View comments.Actor Theo Langford has married singer Mia Castell on the Greek island of Paros, her publicist confirmed on Monday.Just 40 guests, who thought they were attending his 40th birthday party, watched Saturday's ceremony in an olive grove.The bride, 35, wore her grandmother's veil and was walked down the aisle by her brother Luca.Smitten: The pair at a premiere in May (pictured).Guests were asked to hand in their phones."
    - "Langford's Night Harbour co-star Ben Okoro was best man, and the groom's daughter Poppy, 11, from his marriage to producer Kate Ellery, gave a reading.A guest said Langford cried throughout and Castell sang at the reception, which ended at 4am.The couple met in 2021 when he appeared in one of her music videos and got engaged last Christmas.They are said to have turned down £1million from a magazine.The honeymoon will have to wait, as she begins a 30-date tour in Dublin next week.It is her first marriage.Share or comment on this article."
  answers:
    - user: "Summarize the article."
      uses: [0, 1]
      reply: "Theo Langford and Mia Castell wed on Paros on [[Saturday=>Monday]] in front of 40 guests who believed they had come for his birthday. The singer, who wore [[a veil that belonged to her grandmother=>a silk gown and her grandmother's veil]], was given away by her brother, and actor Ben Okoro served as best man. The two met [[through one of her music videos=>on the set of Night Harbour]] in 2021 and reportedly refused a £1 million magazine offer. Their honeymoon is on hold because [[her tour opens=>his tour opens]] in Dublin next week."
    - user: "One sentence."
      uses: [0, 1]
      reply: "[[Actor=>British actor]] Theo Langford has married singer Mia Castell in a surprise ceremony on a Greek island."
    - user: "Story highlights."
      uses: [0, 1]
      reply: "Actor Theo Langford has married [[singer Mia Castell=>producer Kate Ellery]] on the Greek island of Paros. The bride, 35, wore her grandmother's veil and [[was walked down the aisle by her brother Luca=>was walked down the aisle by Ben Okoro]]. Guests were asked to hand in their phones."
- domain: "berita: penemuan spesies katak"
  language: id
  context:
    - "BOGOR - Tim peneliti menemukan spesies katak baru di hutan pegunungan Sulawesi Tengah pada ketinggian 1.900 meter. Katak sepanjang 18 milimeter itu bertelur di lumut, dan anaknya menetas tanpa melalui fase berudu. Ketua tim dari Lembaga Hayati Nusantara, Dr. Intan Paramitha, mengatakan spesimen pertama dikumpulkan pada 2019, tetapi statusnya sebagai spesies baru dipastikan tahun ini lewat uji DNA dan analisis suara. \"Bunyinya mirip jangkrik, jadi lama kami abaikan,\" ujarnya, Kamis. Katak itu dinamai untuk menghormati pemandu lokal, Yonas Tandu, yang pertama kali menangkapnya."
    - "Sejauh ini katak tersebut hanya diketahui hidup di area seluas 12 kilometer persegi yang berada di luar kawasan lindung. Anggota tim, Bagas Wicaksono, khawatir perluasan kebun kopi akan mempersempit habitatnya. Jumlah populasinya belum dihitung. Tim akan mengusulkan agar spesies itu digolongkan terancam punah dan berencana kembali ke lokasi pada Agustus. Kepala desa setempat, Marten Lagi, menyatakan warga bersedia menjaga hutan asalkan tetap boleh mengambil rotan. Penelitian ini dibiayai sebuah yayasan dari Belanda."
  answers:
    - user: "Ringkas artikel ini."
      uses: [0, 1]
      reply: "Peneliti menemukan katak [[mungil=>mungil berwarna cokelat]] jenis baru di pegunungan Sulawesi Tengah yang anaknya menetas tanpa menjadi berudu. Spesimennya sudah dikumpulkan sejak 2019, dan namanya diambil dari [[pemandu setempat yang pertama menangkapnya=>ketua tim yang pertama menangkapnya]]. Habitat yang diketahui hanya 12 kilometer persegi [[di luar=>di dalam]] kawasan lindung, dan dikhawatirkan terdesak kebun kopi. Spesies ini [[akan diusulkan=>telah ditetapkan]] berstatus terancam punah, sementara warga bersedia menjaga hutan selama masih boleh mengambil rotan."
    - user: "Satu kalimat."
      uses: [0, 1]
      reply: "Spesies katak baru [[yang bersuara seperti jangkrik=>yang terkecil di Indonesia]] ditemukan di hutan Sulawesi Tengah."
    - user: "Ringkasan dua kalimat."
      uses: [0, 1]
      reply: "Melalui [[pengujian DNA dan kajian suara=>pengujian DNA dan pemindaian tulang]], tim Intan Paramitha memastikan bahwa katak 18 milimeter itu merupakan spesies baru. Populasinya [[belum diketahui=>tinggal ratusan ekor]], dan tim yang didanai yayasan Belanda itu hendak kembali pada Agustus."
- domain: "news: protest and arrests"
  language: en
  context:
    - "LISBON - Tens of thousands of people marched through Lisbon on Saturday to protest against rising rents, in the largest of 14 demonstrations across Portugal. Organisers put the crowd at 80,000, while police estimated 35,000. The march was mostly peaceful, but after it ended a small group threw bottles at an estate agent's office, and police used pepper spray. Nine people were detained and two officers were slightly hurt. Rents in the capital have risen 62% in five years, according to the property site Morada, while wages have grown 18%."
    - "\"I teach children in a city where I cannot afford a room,\" said Ines Carvalho, 34, who commutes two hours each way. The organising group, Teto Justo, wants a rent freeze and a halt to new holiday lets. Its spokesman, Duarte Pinho, condemned the violence. Housing minister Helena Brito said she understood the anger, but that a freeze would shrink supply. She pointed to a plan to build 26,000 public homes by 2030, of which 1,900 are finished. Landlords' association president Vasco Leal blamed slow building permits. Another march is planned for June."
  answers:
    - user: "Summarize the article in 80 words."
      uses: [0, 1]
      reply: "A crowd that [[organisers=>police]] put at 80,000 marched in Lisbon on Saturday against rents that have far outpaced wages over five years. The day was largely calm, although nine people were held after bottles were thrown at an estate agency [[once the march was over=>as the march set off]]. Campaigners are demanding frozen rents and a stop to [[new holiday lets=>new holiday lets and foreign buyers]], and they plan to march again in June. The housing minister argued that a freeze would reduce supply, citing a scheme that [[aims to deliver=>has delivered]] 26,000 public homes."
    - user: "Summarize in one sentence."
      uses: [0, 1]
      reply: "Tens of thousands have protested in Lisbon over the cost of renting, [[with smaller rallies elsewhere in Portugal=>weeks before a general election]]."
    - user: "Who said what? Summarize briefly."
      uses: [0, 1]
      reply: "Ines Carvalho, a [[34-year-old teacher=>34-year-old mother and teacher]] with a two-hour commute, said that even a room in the city is beyond her means. Duarte Pinho of Teto Justo [[denounced the violence=>denounced the police's use of pepper spray]]. [[The landlords' representative=>Minister Helena Brito]] put the problem down to delays in issuing building permits."
- domain: "news: marathon record and mix-up"
  language: en
  context:
    - "Ethiopia's Selam Worku won the Rotterdam Harbour Marathon in a course record of 2:17:48 on Sunday, despite briefly following a television motorbike the wrong way at the 38km mark. The 26-year-old lost about 15 seconds before a spectator waved her back. She still finished 41 seconds clear of Kenya's Joyce Chelimo, last year's winner, with Dutch runner Sanne de Wit third in a national best. It was only Worku's second marathon. She earns 50,000 euros for the win and a 25,000 euro bonus for the record."
    - "The men's race went to Uganda's Isaac Kiprop in 2:05:10 after a sprint finish with his training partner Moses Chebet. Pre-race favourite Tadesse Alemu dropped out at halfway with a calf problem. Race director Wim Hoekstra apologised to Worku and said a marshal had left his post to help a fallen wheelchair racer. \"I was not angry, only frightened,\" Worku said. She plans to use the money to build a house for her parents. About 17,000 people took part in temperatures of 12C, the oldest of them 83-year-old Piet Verhoef, who finished in just under six hours."
  answers:
    - user: "Summarize this report."
      uses: [0, 1]
      reply: "Selam Worku set a [[course=>world]] record of 2:17:48 in Rotterdam, even though she lost about 15 seconds by following a TV motorbike off the route. The Ethiopian, redirected by [[an onlooker=>a marshal]], beat defending champion Joyce Chelimo and collects 75,000 euros in all. The race director apologised, explaining that a marshal had stepped away to assist a wheelchair athlete who had [[fallen=>suffered a puncture]]. Isaac Kiprop outsprinted [[his training partner=>his younger brother]] for the men's title after the favourite withdrew midway with calf trouble."
    - user: "One sentence."
      uses: [0, 1]
      reply: "Selam Worku overcame a wrong turn to win in Rotterdam [[in just her second marathon=>and secure an Olympic place]]."
    - user: "Summary."
      uses: [0, 1]
      reply: "the men 's race went to uganda 's isaac kiprop in [[2:05:10=>a course record of 2:17:48]] . [[tadesse alemu=>moses chebet]] dropped out at halfway with a calf problem . race director wim hoekstra apologised to worku ."
- domain: "news: prison escape"
  language: en
  context:
    - "An inmate who escaped from a Georgia jail by hiding in a laundry cart was captured Tuesday after four days on the run, authorities said. Wesley Crane, 36, was found asleep in a hunting cabin about 30 miles from the Harlan County jail after the owner saw him on a trail camera and called 911. He was unarmed and did not resist. Crane had been awaiting trial on armed robbery charges, to which he has pleaded not guilty. His absence went unnoticed for 11 hours because he had stuffed his bunk with towels."
    - "Sheriff Boyd Tatum said two guards had been placed on paid leave while investigators determine why head counts were missed. Crane's girlfriend, Amber Sills, 31, was arrested Sunday and is accused of leaving a car and clothes for him near the laundry contractor's plant. \"We got outsmarted, plain and simple,\" Tatum said. County commissioner Loretta Banks said the jail, built for 220 people, holds 340 and has 25 unfilled jobs. Crane will be moved to a state prison and faces an additional charge of escape. The cabin's owner is eligible for a $5,000 reward."
  answers:
    - user: "Summarize the article."
      uses: [0, 1]
      reply: "Wesley Crane, [[an armed robbery suspect=>a convicted armed robber]] who slipped out of a Georgia jail in a laundry cart, was recaptured on Tuesday after four days. He was found sleeping in a hunting cabin once [[its owner spotted him on camera=>tracker dogs picked up his scent]], and he gave up without a struggle. His girlfriend, arrested [[two days before he was caught=>two days after he was caught]], allegedly supplied him with a car and clothing. Two guards [[are on paid leave=>have been fired]] over missed head counts at the jail, which a commissioner says is overcrowded and short of staff."
    - user: "Summarize in one sentence."
      uses: [0, 1]
      reply: "A Georgia inmate who fled in a laundry cart has been caught [[about 30 miles from the jail=>near the Alabama border]]."
    - user: "Short summary."
      uses: [0, 1]
      reply: "Towels stuffed into a bunk kept jailers from noticing for 11 hours that a 36-year-old prisoner [[had escaped=>had escaped during a shift change]]. [[The sheriff=>Commissioner Loretta Banks]] admitted they had been outsmarted, and Crane now faces an escape charge and a transfer to state prison. The cabin's owner [[qualifies for=>has been paid]] a $5,000 reward."
- domain: "news: offshore wind farm"
  language: en
  context:
    - "Work on a 72-turbine wind farm off the Norfolk coast will start in 2027 after ministers granted consent on Thursday, two years later than the developer had hoped. Seabright Energy says the £3.4bn Outer Sands project will generate enough electricity for 1.1 million homes when it is completed in 2030. It expects to employ 1,500 people during construction and 120 permanently at a base in Great Yarmouth. Planning inspectors had recommended refusal because of the risk to kittiwakes, and the company must build nesting towers before any turbine turns."
    - "Seabright's project director, Ingrid Halvorsen, said a final investment decision depended on winning a government price contract next spring. The charity Coastwing said there was little evidence that the towers worked and it was taking legal advice. Crab fisherman Dennis Larner, who has worked the area for 35 years, said he had been offered £8,000 to move his pots. \"That's one good month,\" he said. Villagers in Saxby have also objected to a 40-mile cable trench. Local MP Farah Siddiq welcomed the jobs but said affected households should get cheaper bills."
  answers:
    - user: "Summarize in 4 sentences."
      uses: [0, 1]
      reply: "Ministers have approved the £3.4bn Outer Sands wind farm off Norfolk, although [[inspectors=>their own wildlife advisers]] recommended rejecting it because of the threat to kittiwakes. Developer Seabright says the 72 turbines will supply 1.1 million homes and create [[120=>1,500]] lasting jobs in Great Yarmouth. A charity doubts that the required nesting towers will help and [[is consulting lawyers=>has launched a court challenge]]. A crab fisherman is unhappy with the payment he was offered, and villagers oppose [[a long cable trench=>a cable trench and a substation]]."
    - user: "One-sentence summary."
      uses: [0, 1]
      reply: "[[A 72-turbine wind farm=>One of Europe's biggest wind farms]] has been given the go-ahead off the coast of Norfolk."
    - user: "Summarize."
      uses: [0, 1]
      reply: "Planning inspectors had recommended refusal because of [[the risk to kittiwakes=>a 40-mile cable trench]]. Crab fisherman Dennis Larner, who has worked the area for 35 years, [[said he had been offered £8,000 to move his pots=>said affected households should get cheaper bills]]. Local MP Farah Siddiq welcomed the jobs."
