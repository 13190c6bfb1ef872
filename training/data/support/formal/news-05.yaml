# Model-written and model-labelled.
- domain: "news: cricket test day report"
  language: en
  context:
    - "Opener Rhys Calloway hit an unbeaten 163 as Westmark reached 342-5 on the first day against Eastvale at Taunton. Dropped on 12 by wicketkeeper Sam Oduya, the left-hander batted through the day and struck 21 fours and two sixes. It was his first century since May last year. Westmark had slumped to 48-3 after being put in, with seamer Imad Qureshi taking all three wickets in his opening spell. Calloway then added 187 with captain Tom Bexley, who was run out for 88 shortly after tea."
    - "Qureshi finished with 4-71 but left the field in the final hour holding his side. Eastvale coach Gary Nunn said it was too early to know whether he would bowl again in the match. \"We won the first hour and lost the other five,\" Nunn said. Calloway, whose contract expires in September, said he had considered giving up the game over the winter. \"The run-out was completely my fault, so I owed Tom a big one,\" he said. Westmark, who are second from bottom, need a win to have a realistic chance of avoiding relegation. Rain is forecast for Tuesday."
  answers:
    - user: "Summarize the day's play."
      uses: [0, 1]
      reply: "Rhys Calloway made [[163 not out=>a career-best 163 not out]] to lift Westmark from 48-3 to 342-5 on the opening day against Eastvale. Given a life on 12, he shared a stand of 187 with skipper Tom Bexley, who [[fell 12 short of a hundred=>was bowled 12 short of a hundred]]. Imad Qureshi claimed four wickets before going off clutching his side, and [[may not=>will not]] bowl again in this game. Westmark, who sit [[one place off the foot of the table=>at the foot of the table]], badly need a victory in their fight to stay up."
    - user: "One sentence."
      uses: [0, 1]
      reply: "[[Left-handed opener=>Australian opener]] Rhys Calloway batted all day to put relegation-threatened Westmark on 342-5 at Taunton."
    - user: "Short summary focusing on Calloway."
      uses: [0, 1]
      reply: "Calloway, [[whose deal runs out in September=>who signed a new deal in September]], reached three figures for the first time since May of last year. He revealed that he had thought about quitting cricket during the winter[[=> because of his poor form]]. [[He blamed himself=>Bexley blamed him]] for the run-out that ended his captain's innings soon after tea."
- domain: "news: wrongful conviction freed"
  language: en
  context:
    - "ST. LOUIS - A man who spent 27 years in prison for a killing he always denied walked free Wednesday after a judge threw out his conviction. Marcus Tolliver, 51, was sentenced to life for the 1996 shooting of convenience store clerk Henry Baek. The case rested on a single eyewitness, who recanted in 2021 and said a detective had pressured her to pick Tolliver from a lineup. Judge Patricia Weil found that prosecutors had also withheld a fingerprint report that pointed to another man. That man died in 2009."
    - "The retired detective, Frank Dolan, has denied pressuring anyone and has not been charged. Prosecutors have 30 days to decide whether to retry the case. Outside the courthouse, Tolliver hugged his daughter, Keisha, who was 2 when he was sent to prison. He said he wanted to visit his mother's grave and then eat a plate of catfish. \"I'm not carrying the anger out with me,\" he said. His attorney, Joel Brandt of the Gateway Justice Clinic, said he might not qualify for state compensation. Baek's sister, Grace, said in a statement that her family had been \"failed twice.\""
  answers:
    - user: "Provide a summary of the passage."
      uses: [0, 1]
      reply: "<<Here's a summary of the passage:>>\n\nMarcus Tolliver was released after 27 years behind bars when a judge overturned his conviction for the 1996 [[shooting=>robbery and shooting]] of a store clerk. The only eyewitness withdrew her account, and the judge ruled that [[fingerprint=>DNA]] evidence implicating someone else had been kept back. A former detective [[is accused by the witness of pressuring=>has admitted pressuring]] her, and prosecutors have about a month to choose whether to try the case again. Tolliver, who [[may be ineligible for=>plans to sue for]] state compensation, said that he was leaving his anger behind."
    - user: "One-sentence summary."
      uses: [0, 1]
      reply: "A [[51-year-old man=>former death row inmate]] has been freed in St. Louis after a judge quashed his conviction for a 1996 killing."
    - user: "Summarize."
      uses: [0, 1]
      reply: "marcus tolliver , 51 , was sentenced to life for the 1996 shooting of [[convenience store clerk henry baek=>retired detective frank dolan]] . [[prosecutors have=>judge patricia weil has]] 30 days to decide whether to retry the case . tolliver hugged his daughter , keisha , who [[was 2 when he was sent to prison=>was sent to prison]] ."
- domain: "news: salad recall"
  language: en
  context:
    - "Greenhollow Farms is recalling 96,000 bags of spinach and mixed salad after 43 people in seven states fell ill with salmonella, health officials said Thursday. Eleven have been hospitalized and none has died. The patients range in age from 4 to 81, and the largest number, 16, live in Illinois. Of 30 people interviewed, 26 recalled eating the company's greens in the week before they got sick. The bags carry use-by dates from Aug. 9 to Aug. 17 and were sold at Savemore and Hartley's stores. The company's frozen products are not affected."
    - "Investigators found the bacteria in an irrigation pond at a farm near Salinas, California, and are testing whether it is the same strain. \"The true number of cases is almost certainly higher,\" said epidemiologist Dr. Lena Forsythe. Greenhollow president Carl Ibsen said the company had halted its packing line voluntarily and had stopped buying from the farm. Shoppers should throw the bags away or return them for a refund; no receipt is needed. Food safety attorney Rita Mondello said she had been contacted by five families but had not yet filed suit."
  answers:
    - user: "Summarize the article."
      uses: [0, 1]
      reply: "Greenhollow Farms has pulled 96,000 bags of greens following a salmonella outbreak that has sickened 43 people and put [[11=>16]] in the hospital. Cases span seven states, with Illinois the hardest hit, and [[most of those questioned=>all of those questioned]] remembered eating the firm's products. [[Salmonella has turned up in=>The outbreak has been traced to]] an irrigation pond at a California farm, from which the company is no longer buying. Customers are advised to discard the bags or take them back for a refund, [[even without proof of purchase=>and to sanitize their refrigerators]]."
    - user: "Summarize in one line."
      uses: [0, 1]
      reply: "Bagged [[=>organic ]]spinach and salad are being recalled after dozens of people in seven states caught salmonella."
    - user: "Three-sentence summary."
      uses: [0, 1]
      reply: "A recall covers Greenhollow salad bags sold at two store chains with August use-by dates, [[but not the brand's frozen range=>as well as the brand's frozen range]]. [[An epidemiologist=>The company's president]] said the real number of infections is very likely above the official count of 43. The packing line has been stopped [[by the company's own choice=>by order of regulators]], and five families have approached a lawyer."
- domain: "news: reality TV row, tabloid scraped"
  language: en
  context:
    - "BAKE WARS MELTDOWN Judge storms off set after contestant's shop-bought pastry confession.EXCLUSIVE.TV chef Gideon Marsh walked off the set of Bake Wars after a semi-finalist admitted using ready-made pastry, insiders claim.Marsh, 58, is said to have thrown down his apron and sat in his car for two hours while 80 crew waited.The contestant, dental nurse Shelley Binns, 41, from Hull, allegedly smuggled the packet in inside a cool bag.Credit: Channel Nine Pictures.Fellow judge Amara Singh eventually coaxed him back with a bacon sandwich, a source said."
    - "Producers let Shelley stay but made her redo the round with half the time.'Gideon wanted her out and he's still fuming,' the source added.The episode was filmed in June and will air on October 12.The show's audience has slid from 6.1million to 4.3million since it moved to Thursdays.Marsh, who is paid a reported £500,000 a series, has one year left on his deal.A spokeswoman for the programme said: 'Passions run high in the kitchen, but nobody has quit.'Shelley could not be reached.Got a story? Email our showbiz desk.Most read in TV."
  answers:
    - user: "Summarize this."
      uses: [0, 1]
      reply: "Bake Wars judge Gideon Marsh reportedly left the set for two hours after [[semi-finalist=>finalist]] Shelley Binns owned up to using shop-bought pastry. A source said that [[his co-judge Amara Singh=>a producer]] lured him back from his car with a bacon sandwich. Binns, a dental nurse from Hull, was [[allowed to remain but had to repeat the round=>reduced to tears and had to repeat the round]] in half the time. The programme, which has lost [[1.8 million=>4.3 million]] viewers since switching to Thursdays, insists that no one has quit."
    - user: "One sentence."
      uses: [0, 1]
      reply: "[[TV chef=>Michelin-starred chef]] Gideon Marsh is said to have stormed off Bake Wars in a row over ready-made pastry."
    - user: "Highlights please."
      uses: [0, 1]
      reply: "[[Marsh, 58,=>Shelley Binns, 41,]] is said to have thrown down an apron and sat in a car for two hours. The episode was filmed in June and will air on October 12. Marsh, who is paid a reported £500,000 a series, [[has one year left on his deal=>could not be reached]]."
- domain: "news: central bank decision"
  language: en
  context:
    - "WELLINGTON - New Zealand's central bank held its benchmark rate at 4.25% on Wednesday, surprising markets that had bet on a quarter-point cut. The committee voted four to three, its closest split on record. Annual inflation rose to 3.1% in the June quarter from 2.7%, driven by insurance and electricity bills, while unemployment has climbed to a five-year high of 5.2%. The local dollar gained 0.9% after the decision and the main share index fell 1.4%. The bank has cut rates three times since November."
    - "\"We are pausing, not stopping,\" Governor Miriam Tahana told a news conference, adding that a cut in October was possible if wage growth slowed. The bank lowered its growth forecast for the year to 0.8% from 1.3%. Only four of 26 economists polled had predicted no change. One of them, Greg Sandilands of Kauri Bank, said the governor had little choice. Builders' federation head Tony Marsters called the decision a kick in the teeth, saying 300 construction firms had failed this year. The finance minister declined to comment."
  answers:
    - user: "Summarize the article concisely."
      uses: [0, 1]
      reply: "New Zealand's central bank unexpectedly left its key rate at 4.25% [[by a single vote=>by a unanimous vote]], after three reductions since November. Higher [[power and insurance costs=>food and insurance costs]] have pushed inflation to 3.1%, even as joblessness stands at its highest in five years. Governor Miriam Tahana [[said October could bring a cut=>promised a cut in October]] should pay growth ease, and the bank trimmed its growth outlook. [[The currency rose and shares fell=>The currency fell and shares rose]] in response, while a building industry leader condemned the decision."
    - user: "Summarize in a sentence."
      uses: [0, 1]
      reply: "New Zealand has kept interest rates on hold, [[wrong-footing most economists=>citing an overheating housing market]]."
    - user: "What was the reaction? Summarize."
      uses: [0, 1]
      reply: "Greg Sandilands, [[one of the few economists to foresee the hold=>a former adviser to the central bank]], said that the governor had hardly any alternative. Tony Marsters, who speaks for builders, was angry, noting that 300 construction companies have gone under [[this year=>since November]]. There was no comment from the finance minister."
- domain: "berita: penyanyi batal konser"
  language: id
  context:
    - "JAKARTA - Penyanyi Larasati Dewangga menunda tiga konser terakhir dalam tur Pulang setelah dokter menemukan benjolan pada pita suaranya. Konser di Medan, Makassar, dan Denpasar yang semula dijadwalkan pada November digeser ke Maret tahun depan. Manajernya, Rio Hutagalung, mengatakan benjolan itu jinak dan pelantun lagu Hujan di Beranda tersebut diminta tidak bernyanyi selama delapan pekan. \"Operasi belum diperlukan. Kami coba terapi dulu,\" kata Rio, Jumat. Larasati, 29 tahun, sudah tampil di sembilan kota sejak Juli."
    - "Pekan lalu ia menghentikan konser di Bandung setelah lagu keenam karena suaranya hilang. Promotor Nada Raya menyatakan 21.000 tiket yang terjual tetap berlaku, dan pembeli dapat meminta pengembalian uang hingga 30 November. Biaya hotel dan pesawat tidak diganti. Seorang penggemar asal Kendari, Wulan Safitri, mengaku kecewa karena telanjur membeli tiket pesawat ke Makassar, tetapi tetap akan menonton. Melalui media sosial, Larasati meminta maaf dan berjanji menambah dua lagu baru dalam konser pengganti. Peluncuran album keempatnya pada Januari tidak berubah."
  answers:
    - user: "Ringkas berita berikut."
      uses: [0, 1]
      reply: "Larasati Dewangga [[menunda=>membatalkan seluruhnya]] tiga konser penutup tur Pulang karena ada benjolan jinak di pita suaranya. Menurut manajernya, ia harus berhenti bernyanyi sekitar dua bulan dan akan menjalani [[terapi terlebih dahulu=>terapi di Singapura]]. Tiket yang sudah dibeli masih bisa dipakai atau diuangkan kembali, [[tetapi ongkos penginapan dan penerbangan tidak ditanggung=>termasuk ongkos penginapan dan penerbangan]]. [[Sang penyanyi=>Pihak promotor]] telah meminta maaf lewat media sosial dan menjanjikan dua lagu baru."
    - user: "Intinya dalam satu kalimat?"
      uses: [0, 1]
      reply: "Penyanyi [[berusia 29 tahun=>jebolan ajang pencarian bakat]] Larasati Dewangga menggeser tiga konsernya ke Maret akibat masalah pita suara."
    - user: "Ringkasan pendek."
      uses: [0, 1]
      reply: "Setelah suaranya hilang di tengah konser di [[Bandung=>Medan]], Larasati menjadwalkan ulang sisa turnya. Album keempatnya [[tetap dirilis pada Januari=>ikut diundur ke Maret]], dan pemegang tiket punya waktu sampai akhir November untuk meminta uang kembali."
- domain: "news: housing plan on golf course"
  language: en
  context:
    - "Plans for 620 homes on a disused golf course near Maidstone have been refused, against the advice of the council's own officers. Councillors voted eight to five on Thursday after a four-hour meeting attended by about 200 residents. Developer Ashgrove Land had offered to make 30% of the homes affordable, build a primary school and pay £2.5m towards a new roundabout. The Birling Park course closed in 2018 when its membership fell below 150. The council received 1,400 objections and 37 letters of support."
    - "Committee chairman Roy Tunstall, who voted in favour, warned that losing an appeal could cost taxpayers £400,000. Councillor Meena Joshi, who proposed refusal, said the only GP surgery already had a three-week wait. Campaigner Hilary Frome said dormice and barn owls had moved on to the fairways. \"Nature has done its own redevelopment,\" she said. But Jake Pullen, 28, a paramedic who lives with his parents, told the meeting that people his age were being driven out of the area. Ashgrove said it was disappointed and was considering an appeal, which must be lodged within six months."
  answers:
    - user: "Summarize the article in 80 words."
      uses: [0, 1]
      reply: "Councillors have rejected a 620-home scheme for a former golf course near Maidstone, [[overruling=>following]] the recommendation of their officers. The proposal, which included a primary school and [[money for a roundabout=>money for a new GP surgery]], had attracted 1,400 objections. Opponents pointed to long waits to see a doctor and to wildlife on the [[site=>green belt site]], while a young paramedic said his generation was being forced away. Developer Ashgrove Land [[may appeal=>has appealed]], and the committee chairman warned that defeat could cost the public £400,000."
    - user: "One-line summary."
      uses: [0, 1]
      reply: "A bid to build more than 600 homes on a golf course [[that shut in 2018=>that flooded in 2018]] has been turned down."
    - user: "Summarize"
      uses: [0, 1]
      reply: "councillors voted eight to five on thursday after a four-hour meeting . roy tunstall , [[who voted in favour=>who proposed refusal]] , warned that losing an appeal could cost taxpayers # 400,000 . [[campaigner hilary frome=>jake pullen , 28 ,]] said dormice and barn owls had moved on to the fairways ."
- domain: "news: ferry capsizes"
  language: en
  context:
    - "MANILA - At least 19 people died and 12 were missing after a wooden ferry capsized off the central Philippines on Saturday, the coast guard said. The Santa Rosalia overturned about 20 minutes after leaving port for an outlying island. Fishermen and rescue boats pulled 74 people from the water. The vessel was licensed for 60 passengers and its manifest listed only 48. Coast guard spokesman Commander Noel Abad said survivors described passengers rushing to one side when a squall tore away a tarpaulin. No storm warning was in force."
    - "The captain, who survived, is being questioned but has not been charged. The operator, Villaruz Lines, has had its two other boats suspended pending inspection. Its lawyer said the company would pay for funerals. Survivor Luzviminda Ocampo, 43, a market vendor, said she held on to a water container for an hour with her nephew. \"The life jackets were tied up in a bundle,\" she told a radio station. Provincial governor Ramon Dizon said he wanted to know why port officials had let the boat sail. Divers halted the search at dusk and will resume on Sunday."
  answers:
    - user: "Summarize the report."
      uses: [0, 1]
      reply: "A [[wooden=>decades-old wooden]] ferry overturned in the central Philippines on Saturday, leaving at least 19 people dead and a dozen unaccounted for. Rescuers saved 74 people, more than the [[60=>48]] passengers that the boat was licensed to carry. Survivors said that those on board crowded to one side during [[a sudden burst of wind=>a typhoon]], and one said the life jackets were bundled up. The captain [[is being questioned=>has been charged with negligence]], and the operator's remaining boats have been taken out of service until they are inspected."
    - user: "Summarize in one sentence."
      uses: [0, 1]
      reply: "At least 19 people have died after a ferry capsized [[shortly after setting sail=>on its way to Cebu]] in the Philippines."
    - user: "Brief summary."
      uses: [0, 1]
      reply: "The search for 12 people missing from the Santa Rosalia was paused [[at nightfall=>because of rough seas]] and is to restart on Sunday. A market vendor said that she and her [[nephew=>son]] survived by clinging to a water container for an hour. [[The provincial governor=>The coast guard's spokesman]] has asked why the vessel was permitted to depart, and the company says it will cover funeral costs."
- domain: "news: smartphone maker privacy fine"
  language: en
  context:
    - "France's data regulator has fined the fitness app Stridely 42 million euros for sharing users' locations with advertisers without valid consent. The regulator said on Tuesday that the app, which has 9 million users in France, went on collecting positions even after people had switched tracking off. The practice ran from 2020 to 2023 and involved 61 advertising partners. Heart rate data was not shared. The inquiry began with a complaint from a Lyon computer science student, Maelle Girard, who noticed that her phone was sending data at night."
    - "Stridely, which is based in Amsterdam, blamed a software error that it said was fixed last year, and said it would appeal against a \"wholly disproportionate\" penalty. The fine equals about 3% of its annual revenue. It has three months to delete the data or face a further 50,000 euros a day. Bastien Roche of the campaign group Vie Privee said the sum was too low to deter anyone and that users would not see a cent of it. Regulators in Italy and Spain are conducting their own inquiries. The company postponed a planned stock market listing in May, citing weak markets."
  answers:
    - user: "Give me a summary."
      uses: [0, 1]
      reply: "Fitness app Stridely has been fined 42 million euros in France for passing users' [[whereabouts=>whereabouts and heart rates]] to advertisers without proper consent. The watchdog, acting on a complaint from [[a student in Lyon=>a former employee in Lyon]], found that collection carried on after tracking had been disabled. The Amsterdam company [[says a software fault was to blame=>admits that it acted deliberately]] and intends to challenge the penalty. It must erase the data within three months, and [[is also under investigation=>has also been fined]] in Italy and Spain."
    - user: "Summarize in one sentence."
      uses: [0, 1]
      reply: "France has handed a fitness app a [[=>record ]]42 million euro fine for sharing location data."
    - user: "Summarize the consequences for the company."
      uses: [0, 1]
      reply: "Stridely faces a penalty worth roughly 3% of its yearly [[revenue=>profit]], plus 50,000 euros a day if it misses the deletion deadline. A campaigner argued that the amount is [[too small to be a deterrent=>wholly disproportionate]]. The firm put off a flotation in May, [[blaming market conditions=>blaming the French inquiry]]."
