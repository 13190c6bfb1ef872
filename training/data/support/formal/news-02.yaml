# Model-written and model-labelled.
- domain: "news: mountain rescue"
  language: en
  context:
    - "A walker who spent two nights on a Highland mountain has been found alive. Graham Petrie, 61, from Dundee, set out alone on Saturday morning and was reported missing by his wife when he failed to return to their guest house that evening. He was spotted at about 09:30 on Monday by a deer stalker, nearly four miles from the route he had left with her. He had sheltered behind a boulder in a survival bag, eating oatcakes and melted snow. His phone battery had run out on the first afternoon."
    - "More than 50 volunteers from three teams took part in the search, but high winds kept a helicopter grounded until Monday, when it flew him to hospital in Inverness. He is being treated for mild hypothermia and a broken wrist. Rescue team leader Morag Innes said: \"That orange bag cost a few pounds and it saved his life.\" His daughter Kirsty said the family had begun to fear the worst and would be making a donation to the teams. Police urged walkers to carry a map and compass."
  answers:
    - user: "Summarize the article in 80 words."
      uses: [0, 1]
      reply: "Graham Petrie, [[a 61-year-old from Dundee=>an experienced climber from Dundee]], has been found alive after a solo walk left him out on a Highland mountain for two nights. His [[wife=>daughter]] raised the alarm on Saturday evening, prompting a search by more than 50 volunteers in which strong winds initially prevented a helicopter from flying. He was eventually seen [[by a deer stalker=>by the helicopter crew]] several miles off his planned route and was airlifted to Inverness. The rescue leader credited [[an inexpensive survival bag=>his calm thinking and a survival bag]] with keeping him alive, and his family intends to donate to the teams."
    - user: "One sentence summary."
      uses: [0, 1]
      reply: "A missing walker is in hospital with hypothermia and a broken wrist after surviving two nights [[on a mountain in the Highlands=>on Ben Wyvis in the Highlands]]."
    - user: "Summarise briefly."
      uses: [0, 1]
      reply: "A man who went missing [[while walking by himself=>after slipping on ice]] on Saturday was located on Monday morning, having lived on oatcakes and melted snow. His phone had [[gone flat on the first day=>been unable to find a signal]], and he took cover behind a boulder. [[Police=>Rescuer Morag Innes]] advised other walkers to take a compass and a map with them when they head out."
- domain: "news: mayoral runoff"
  language: en
  context:
    - "DAYTON, Ohio - City Councilwoman Renata Boyle and businessman Curtis Lamb will meet in a June 6 runoff for mayor after neither won a majority on Tuesday. With all precincts reporting, Boyle had 41% of the vote and Lamb 36%. Two-term incumbent Walt Esposito finished third with 19%, ending a campaign dogged by a water billing failure that overcharged 12,000 households. Turnout was 28%, up from 22% four years ago. The results must still be certified."
    - "Boyle, 44, a former public defender, has promised to build 3,000 affordable homes. Lamb, 58, who owns a chain of car washes, wants to hire 100 more police officers and has lent his campaign $400,000. \"This city just voted for change, and now it gets to pick what kind,\" Lamb told supporters at a downtown hotel. Esposito conceded shortly before 11 p.m. and said he would not endorse either candidate. The firefighters' union, which had backed him, is to meet on Friday to consider its position. Voters also approved a library levy and rejected a proposed stadium tax."
  answers:
    - user: "Summarize this."
      uses: [0, 1]
      reply: "<<Here's a concise summary of the article:>>\n\nDayton's mayoral contest is heading to a June runoff after Renata Boyle finished [[five points ahead of=>five points behind]] Curtis Lamb without securing a majority. Sitting mayor Walt Esposito, whose campaign was hampered by [[erroneous water bills=>a bribery scandal over water bills]], came third and is backing neither rival. [[Former public defender=>Democrat and former public defender]] Boyle is campaigning on affordable housing, while Lamb wants to expand the police force by 100 officers. Turnout rose to 28%, and voters [[backed a library levy but not a stadium tax=>backed a stadium tax but not a library levy]]."
    - user: "Summarize in a single sentence."
      uses: [0, 1]
      reply: "Dayton mayor Walt Esposito[[=>, 67,]] has lost his bid for a third term after finishing behind a councilwoman and a businessman."
    - user: "Summary:"
      uses: [0, 1]
      reply: "Renata Boyle and businessman Curtis Lamb will meet in a June 6 runoff for mayor. Boyle, 44, a former public defender, [[has promised to build 3,000 affordable homes=>wants to hire 100 more police officers]]. [[Esposito=>Lamb]] conceded shortly before 11 p.m. and said he would not endorse either candidate."
    - user: "What do we learn about Lamb? Keep it short."
      uses: [0, 1]
      reply: "Curtis Lamb is a 58-year-old car wash owner who took 36% of the vote after [[lending his own campaign=>raising from donors]] $400,000. He told supporters [[at a hotel=>at one of his car washes]] that the city had chosen change and must now decide what sort it wants."
- domain: "news: auction of a lost painting"
  language: en
  context:
    - "Image caption The canvas had hung in a farmhouse kitchen for decades\nA painting bought for £40 at a village fete has sold at auction for £310,000 after being identified as a lost work by the Cornish artist Edith Marrack. Boats at Low Water, painted in 1923, had been expected to fetch up to £120,000. It went to an anonymous telephone bidder after a 12-minute contest at Penhale's in Truro on Thursday. The previous record for the artist, who died in 1951, was £185,000.\nShare this with Facebook Email Copy link"
    - "The seller, retired dairy farmer Ivor Nance, 79, said his late wife Joan had bought it in 1988 because she liked the frame. It was recognised last spring by a valuer, Sophie Tran, who had come to look at a clock. \"I had to ask for a chair,\" she said. A label on the back matched the catalogue of a 1924 London exhibition. Mr Nance plans to mend his roof and divide the rest among his five grandchildren. The Newlyn Harbour Museum, which dropped out of the bidding at £200,000, said it hoped the buyer would lend it the picture.\nRelated Topics Truro Art"
  answers:
    - user: "Summarize the article."
      uses: [0, 1]
      reply: "A long-lost Edith Marrack painting that cost £40 at a fete has made £310,000, [[a record for the artist=>a record for the auction house]] and well above its estimate. It was bought in 1988 by [[the seller's late wife=>farmer Ivor Nance]], who was drawn to the frame, and hung in a kitchen for decades. Valuer Sophie Tran spotted it [[during a visit to inspect a clock=>during a visit to value the house]], and a label tied it to a London show in 1924. The winning bid came from an unnamed [[telephone bidder=>American collector]], and a museum that was outbid hopes to borrow the work."
    - user: "Give me the gist in one sentence."
      uses: [0, 1]
      reply: "A lost [[1920s painting=>oil painting]] picked up for £40 has fetched more than £300,000 at a sale in Truro."
    - user: "Short summary please."
      uses: [0, 1]
      reply: "Boats at Low Water, valued at no more than [[£120,000=>£185,000]] before the sale, went for £310,000 after twelve minutes of bidding. [[Its 79-year-old seller=>Its tearful 79-year-old seller]], a former dairy farmer, owned the picture for years before it was recognised last spring. He [[intends to spend=>has spent]] part of the money on roof repairs, with the remainder going to his five grandchildren."
- domain: "news: airline emergency landing"
  language: en
  context:
    - "A Corvane Air flight from Manchester to Antalya made an emergency landing in Vienna on Sunday after the crew reported smoke in the rear galley. The jet, carrying 184 passengers and six crew, touched down safely at 4.20pm, about two hours into the journey. Passengers left by the stairs. Two flight attendants were taken to hospital as a precaution and discharged that night. The airline said early checks pointed to a faulty oven, but Austrian investigators said it was too soon to say."
    - "Passenger Leanne Duckworth, 37, who was travelling with her two sons, said there was a smell \"like burning plastic\" but no panic. \"The captain was brilliant. It's what came after that was a shambles,\" she said. Another traveller, Faisal Noor, said families slept on the terminal floor because only 60 hotel rooms were found. A replacement aircraft left at 11am on Monday. Corvane apologised and said it would refund reasonable expenses. Consumer lawyer Beth Garrow said passengers might also be entitled to £350 each in compensation."
  answers:
    - user: "Summarize in about 75 words."
      uses: [0, 1]
      reply: "An Antalya-bound Corvane Air jet with [[190 people=>184 people]] on board in total diverted to Vienna on Sunday when smoke was reported at the back of the aircraft. It landed safely, and two [[cabin crew members=>passengers]] were briefly taken to hospital as a precautionary measure. [[The airline suspects=>Austrian investigators suspect]] that a defective oven was responsible, although the cause has not been established. Travellers complained about a shortage of hotel rooms, and the carrier has said sorry and offered to [[cover reasonable costs=>pay £350 each]]."
    - user: "Summarize in one sentence."
      uses: [0, 1]
      reply: "A [[flight from Manchester=>Boeing 737 from Manchester]] was forced to land in Vienna after smoke was reported on board."
    - user: "What happened, in brief?"
      uses: [0, 1]
      reply: "Roughly two hours after leaving Manchester, a plane made an emergency landing in Vienna, where passengers got off [[using the stairs=>using the emergency slides]]. Leanne Duckworth, who was flying with her two boys, praised the captain [[but called the aftermath a shambles=>but said that families slept on the floor]]. Another aircraft departed [[the following morning=>the same night]], and a lawyer has said that those affected could be owed compensation."
- domain: "news: zoo birth"
  language: en
  context:
    - "Keepers at Wrenbury Wildlife Park are celebrating the birth of a black rhino calf, the first there in 14 years. The female was born at 2.15am on 3 March to nine-year-old Zuri after a 15-month pregnancy, and was on her feet within 40 minutes. She weighed about 35kg. Her father, Baraka, arrived from a zoo in the Czech Republic in 2020 as part of a European breeding programme and will be kept apart from her. The birth was captured on night-vision cameras."
    - "Head keeper Dominic Ashe, who watched on his phone from home, said Zuri was proving \"calm and attentive\" as a first-time mother. The park's conservation director, Dr Nia Falade, said the calf might one day be sent to a reserve in Rwanda, although no decision would be made for at least four years. Mother and calf will stay indoors until the weather improves, and visitors are unlikely to see them before Easter. The public will be asked to choose a name from a shortlist of three, with each vote costing £1 and the proceeds going to ranger patrols in Kenya."
  answers:
    - user: "Summarize the text."
      uses: [0, 1]
      reply: "Wrenbury Wildlife Park has welcomed its first [[=>critically endangered ]]black rhino calf in 14 years, a female born in the early hours of 3 March. The 35kg newborn, [[Zuri's first baby=>Zuri's second baby]], was standing in under an hour, and cameras recorded her arrival. She [[could eventually be moved=>will be moved in four years]] to a Rwandan reserve, but for now she is staying inside with her mother. A paid public vote will decide her name, with the money raised supporting [[rangers in Kenya=>rangers in Rwanda]]."
    - user: "tl;dr in one sentence"
      uses: [0, 1]
      reply: "A black rhino has given birth to a female calf at a wildlife park [[after a 15-month pregnancy=>in Cheshire]]."
    - user: "Summarize."
      uses: [0, 1]
      reply: "the female was born at 2.15am on 3 march to nine-year-old zuri . [[her father , baraka ,=>head keeper dominic ashe]] arrived from a zoo in the czech republic in 2020 . mother and calf will stay indoors until [[the weather improves=>a name is chosen from a shortlist of three]] ."
- domain: "berita: sidang korupsi pengadaan"
  language: id
  context:
    - "SEMARANG - Jaksa menuntut mantan kepala dinas pendidikan, Harjono Wibisana, dengan hukuman tujuh tahun penjara dalam perkara pengadaan 4.000 komputer tablet untuk sekolah dasar. Dalam sidang Kamis, jaksa Ratih Kumalasari menyebut terdakwa menerima Rp1,8 miliar dari pemenang lelang, PT Sinar Widya Teknika. Kerugian negara ditaksir Rp6,5 miliar. Jaksa juga meminta hakim menjatuhkan denda Rp300 juta. Menurut jaksa, sekitar 900 tablet tidak pernah sampai ke sekolah."
    - "Penasihat hukum terdakwa, Bonar Siagian, menilai tuntutan itu hanya bersandar pada keterangan satu saksi. \"Tidak ada satu pun bukti transfer,\" katanya seusai sidang. Harjono, yang ditahan sejak Februari, membantah menerima uang dan akan membacakan pembelaan pada 12 September. Direktur perusahaan itu, Lukas Tanoto, sudah lebih dulu divonis empat tahun penjara dan tidak mengajukan banding. Kasus ini terungkap setelah seorang guru mengeluhkan tablet yang tidak bisa menyala melalui media sosial."
  answers:
    - user: "Buat ringkasan singkat."
      uses: [0, 1]
      reply: "Mantan kepala dinas pendidikan Harjono Wibisana [[dituntut=>divonis]] tujuh tahun penjara serta denda Rp300 juta terkait pengadaan tablet untuk SD. Menurut jaksa, ia menerima [[Rp1,8 miliar=>Rp6,5 miliar]] dari perusahaan pemenang lelang, dan ratusan tablet tidak pernah diterima sekolah. Pengacaranya menyatakan tuntutan tersebut lemah karena [[bertumpu pada satu saksi saja=>saksi kunci telah mencabut keterangannya]] dan tidak didukung bukti transfer. Perkara ini mencuat berkat keluhan seorang [[guru=>guru honorer]] di media sosial tentang tablet yang mati."
    - user: "Satu kalimat saja."
      uses: [0, 1]
      reply: "Jaksa meminta eks kepala dinas pendidikan dihukum tujuh tahun dalam kasus pengadaan [[ribuan tablet sekolah=>tablet sekolah tahun anggaran 2021]]."
    - user: "Ambil kalimat pentingnya."
      uses: [0, 1]
      reply: "Kerugian negara ditaksir Rp6,5 miliar. Harjono, yang ditahan sejak Februari, [[membantah menerima uang=>tidak mengajukan banding]] dan akan membacakan pembelaan pada 12 September. [[Lukas Tanoto=>Bonar Siagian]] sudah lebih dulu divonis empat tahun penjara."
- domain: "news: hospital data breach"
  language: en
  context:
    - "A Minnesota hospital group said Friday that the personal details of about 212,000 patients may have been exposed in a computer breach last fall. Lakehaven Health said intruders had access to a billing system from Oct. 8 until Oct. 27, when a contractor noticed unusual activity. Names, addresses and insurance numbers were stored on the system, along with Social Security numbers for about 18,000 people. Medical charts were held separately and were not affected, and no appointments were canceled."
    - "\"We have seen no evidence that the information has been misused,\" spokeswoman Dana Kirkwood said. She would not say whether a ransom had been demanded. Letters will go out next week offering a year of free credit monitoring. State Sen. Omar Hadley criticized the four-month wait before patients were told and said he would introduce a bill requiring notice within 30 days. One patient, Marjorie Lund of Duluth, filed a lawsuit hours after the announcement, alleging that the group had failed to encrypt its records. Lakehaven runs five hospitals and 32 clinics."
  answers:
    - user: "Summarize the article in 4 sentences."
      uses: [0, 1]
      reply: "Lakehaven Health has disclosed that [[a breach of=>a ransomware attack on]] its billing system in October may have exposed information on roughly 212,000 patients. The data included Social Security numbers for [[a minority=>most]] of those people, but medical records were kept elsewhere and were untouched. The group says it has found no sign of misuse and is to offer [[twelve months=>two years]] of credit monitoring at no charge. A state senator condemned the delay in telling patients, and a Duluth woman has sued, [[claiming that=>after an audit found that]] the records were not encrypted."
    - user: "Write a one-sentence summary."
      uses: [0, 1]
      reply: "Intruders spent nearly three weeks inside the billing system of [[a five-hospital group in Minnesota=>Minnesota's largest hospital group]], potentially exposing patient data."
    - user: "Summarize the reaction to the breach."
      uses: [0, 1]
      reply: "Spokeswoman Dana Kirkwood [[declined to say whether there had been=>denied that there had been]] a ransom demand following the intrusion, which a contractor detected. Senator Omar Hadley [[plans to propose=>has won approval for]] a 30-day deadline for notification, after patients were left waiting four months. Patient Marjorie Lund went to court [[shortly after=>shortly before]] the breach was made public."
