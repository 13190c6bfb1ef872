# Model-written and model-labelled.
- domain: "news: rugby injury and ban"
  language: en
  context:
    - "The 27-year-old flanker was sent off in the 52nd minute of Saturday's 24-19 defeat by Carrick for a high tackle on fly-half Ollie Stroud. A disciplinary panel on Tuesday set a starting point of six weeks, but halved it because Morgan had admitted the offence and had a clean record. He will miss Penvale's league games against Ashby and Northgate and the cup semi-final on 19 April. The last week can be waived if he completes a tackling course, which would free him for the semi-final."
    - "Stroud failed a head injury assessment and will be out for at least 12 days. He said Morgan had phoned him on Saturday night to apologise and there were no hard feelings. Penvale head coach Dai Llewellyn said the club would not appeal. \"He got it wrong by a couple of inches and he knows it,\" he said. Llewellyn is already without captain Rob Hale, who has a broken thumb, and may hand a first start to academy player Ifan Rowe, 19. Penvale are fourth in the table, two points ahead of Carrick, with five games remaining."
  answers:
    - user: "One-sentence summary."
      uses: [0, 1]
      reply: "Penvale flanker [[Morgan=>Gethin Morgan]] has been banned for three weeks for a high tackle."
    - user: "Write the lead sentence."
      uses: [0, 1]
      reply: "A [[Penvale flanker=>Penvale and Wales flanker]] could miss a cup semi-final after being suspended over his red card against Carrick."
    - user: "Summarize the article."
      uses: [0, 1]
      reply: "Penvale's Morgan has received a [[three-week=>six-week]] suspension for the high tackle that got him dismissed in Saturday's loss to Carrick. The panel gave him credit for [[his admission and previous good record=>his admission and charity work]], and a tackling course could make him available for the cup semi-final. Ollie Stroud, who faces at least 12 days out, said that Morgan had [[rung him=>visited him in hospital]] to say sorry. The club will not contest the ban and, with its captain also injured, [[could turn to=>has picked]] 19-year-old Ifan Rowe."
- domain: "news: AI start-up funding"
  language: en
  context:
    - "SAN FRANCISCO - Parsewell, a start-up whose software drafts insurance claims letters, has raised $140 million at a valuation of $1.6 billion, triple its worth a year ago. The round was led by Tern Capital, with existing backer Oakline Ventures also taking part. Founded in 2021 by siblings Maya and Dev Raghunathan, the company has 190 employees and counts 45 insurers as customers. Annual revenue has reached $38 million, according to two people familiar with the figures, who said that it is not profitable. The company declined to discuss its finances."
    - "Maya Raghunathan, the chief executive, said the money would go toward opening a London office and doubling the engineering team. She said there were no plans to go public. Her brother, who is chief technology officer, said a person reviews every letter before it is sent. In August, a customer in Texas suspended use of the product after 300 policyholders received letters citing the wrong policy terms; it has since resumed. Tern partner Colin Yates, who will join the board, said that paperwork was \"the least glamorous and most lucrative problem in finance.\""
  answers:
    - user: "Summarize the article."
      uses: [0, 1]
      reply: "Insurance software start-up Parsewell has secured $140 million in a [[round=>Series C round]] led by Tern Capital, tripling its valuation in a year to $1.6 billion. The firm, set up by [[a brother and sister=>a husband and wife]] in 2021, serves 45 insurers and is reportedly still unprofitable. It [[intends to use the cash to open=>has used the cash to open]] an office in London and to hire more engineers, with no stock market listing planned. One Texas client [[paused its use of the tool for a time=>dropped the tool for good]] after 300 policyholders were sent letters containing errors."
    - user: "Summarize in one sentence."
      uses: [0, 1]
      reply: "Parsewell, [[whose software writes claims letters for insurers=>founded by two former insurance adjusters]], is now valued at $1.6 billion."
    - user: "Give a brief summary."
      uses: [0, 1]
      reply: "[[People familiar with the numbers say=>The company announced]] that Parsewell brings in $38 million a year, and it has a staff of 190. Technology chief Dev Raghunathan says that each letter is checked by a [[human=>licensed adjuster]] before going out. As part of the new funding, Colin Yates of [[lead investor Tern=>earlier investor Oakline]] is to become a director."
- domain: "news: volcano eruption"
  language: en
  context:
    - "A volcano in south-west Iceland erupted for the fourth time in a year on Wednesday night, opening a fissure nearly three kilometres long. About 800 residents of the fishing town of Hraunvik and 200 guests at a nearby spa were moved out within an hour. Nobody was hurt. Lava crossed the main road into the town at dawn and came within 300 metres of a hot water pipeline, but earth barriers built last winter have so far steered it away from houses. Flights are operating normally as there is little ash."
    - "Geophysicist Sigrun Arnadottir said instruments had given only 40 minutes' warning and the flow had already slowed by half. \"This could go on, stopping and starting, for decades,\" she said. Mayor Olafur Brekkan said most of the town's 3,600 people had never returned after the first eruption, when three homes burned. Trawler owner Jon Steinar said he would be back as soon as the road was repaired. Police turned away several tourists who tried to walk to the site. People in the capital were advised to close their windows because of gas."
  answers:
    - user: "Summarize the article in 80 words."
      uses: [0, 1]
      reply: "<<Sure, here's a summary:>>\nAn Icelandic volcano has erupted for the fourth time in twelve months, prompting the swift evacuation of about [[1,000=>3,600]] residents and spa guests. Lava has cut across the main road to Hraunvik and [[come close to=>ruptured]] a hot water pipe, though barriers have kept it from homes. No one has been injured, and air travel is unaffected [[because little ash is being produced=>because winds are carrying the ash out to sea]]. [[A geophysicist=>The town's mayor]] said the flow was already easing but warned that such activity might recur for decades."
    - user: "One sentence."
      uses: [0, 1]
      reply: "[[A fishing town has been evacuated=>A state of emergency has been declared]] after another volcanic eruption in south-west Iceland."
    - user: "Summarize."
      uses: [0, 1]
      reply: "[[lava=>a fissure nearly three kilometres long]] crossed the main road into the town at dawn . police turned away several tourists who tried to walk to the site . [[people in the capital=>200 guests at a nearby spa]] were advised to close their windows because of gas ."
- domain: "news: neighbour hedge dispute, tabloid scraped"
  language: en
  context:
    - "HEDGE OF REASON Couple face £120k bill after eight-year war over 18 inches of garden.A retired couple fear they must sell their home after losing a court fight over a strip of land.Brian and Sheila Tozer, 72 and 70, claimed neighbour Dr Anil Kapoor trespassed when he ripped out a leylandii hedge and put up a fence while they were on a cruise in 2016.But a judge in Bournemouth ruled the hedge had been on Dr Kapoor's side all along.The Tozers outside court.Credit: Solent Pix.Sign up for our daily email."
    - "Judge Peter Amory relied on a 1962 plan and ordered the pair to pay their neighbour's £70,000 costs on top of their own £50,000.He said the strip was worth £2,000 at most and both sides had behaved 'like children'.The court heard Dr Kapoor, 55, a dentist, had twice offered mediation.Mr Tozer, a former driving instructor, said: 'It was never about the money.'His wife said she had wanted to drop the case years ago.They were refused permission to appeal.Dr Kapoor said he took no pleasure in the result.Most read in Money.Share this."
  answers:
    - user: "Summarize the article."
      uses: [0, 1]
      reply: "Retired couple Brian and Sheila Tozer face legal bills [[totalling £120,000=>of £120,000 from their neighbour alone]] after losing an eight-year dispute over an 18-inch strip of garden. They accused Dr Anil Kapoor of trespass for replacing a hedge with a fence [[while they were away on a cruise=>because it blocked his light]]. Relying on a plan from 1962, the judge found that the land was Dr Kapoor's and [[criticised the conduct of both sides=>praised his conduct throughout]]. The couple, who were denied leave to appeal, [[worry that they will have to sell their house=>have put their house on the market]]."
    - user: "Summarize in one sentence."
      uses: [0, 1]
      reply: "A retired couple have lost a costly boundary battle with the [[dentist=>surgeon]] next door."
    - user: "Summarize briefly."
      uses: [0, 1]
      reply: "A Bournemouth judge has settled a row over land that he valued at no more than £2,000, having heard that [[Dr Kapoor=>the Tozers]] twice proposed mediation. [[Sheila Tozer=>Brian Tozer]] admitted to having wanted to abandon the case long ago. The winner said that the outcome gave him no pleasure[[=> and that he hoped to repair relations]]."
- domain: "berita: kereta anjlok"
  language: id
  context:
    - "PURWOKERTO - Tiga gerbong kereta Senja Kencana jurusan Jakarta-Yogyakarta anjlok di dekat Stasiun Karangsari pada Minggu pukul 02.40. Dari 412 penumpang, 11 orang luka ringan dan seorang petugas restorasi mengalami patah tangan. Tidak ada korban jiwa. Juru bicara operator, Anindya Kusuma, mengatakan kereta melaju 60 kilometer per jam, di bawah batas kecepatan di jalur itu. Penumpang diantar ke tujuan dengan sepuluh bus. Sebanyak 18 perjalanan kereta lain dialihkan lewat jalur utara dan terlambat hingga lima jam."
    - "Penyebab kejadian masih diselidiki. Warga setempat, Sarwono, mengatakan tanah di sekitar rel sudah retak sejak hujan deras pada Jumat dan ia telah melaporkannya kepada penjaga perlintasan. Operator mengaku belum menerima laporan tersebut. Penumpang bernama Dewi Anggraeni menuturkan ia terbangun karena koper berjatuhan. \"Lampu mati, anak-anak menangis,\" katanya. Dua derek didatangkan dari Cirebon, dan jalur ditargetkan bisa dilalui Senin pagi. Operator menjanjikan pengembalian penuh harga tiket. Masinis telah menjalani tes urine dengan hasil negatif."
  answers:
    - user: "Buat ringkasan."
      uses: [0, 1]
      reply: "Tiga gerbong kereta Senja Kencana keluar rel pada Minggu [[dini hari=>sore]] dan melukai 12 orang, tanpa menimbulkan korban jiwa. Penyebabnya [[belum dipastikan, tetapi seorang warga menyebut ada=>dipastikan operator, yakni adanya]] retakan tanah di sekitar rel sejak Jumat. Belasan perjalanan lain harus memutar lewat jalur utara, sedangkan para penumpang diangkut dengan [[sepuluh bus=>kereta pengganti]]. Operator berjanji mengembalikan [[seluruh harga tiket=>harga tiket dan menanggung biaya pengobatan]] serta menargetkan jalur pulih pada Senin pagi."
    - user: "Ringkas jadi satu kalimat."
      uses: [0, 1]
      reply: "Kereta [[=>eksekutif ]]tujuan Yogyakarta yang membawa 412 penumpang anjlok di dekat Stasiun Karangsari."
    - user: "Ambil poin utamanya."
      uses: [0, 1]
      reply: "[[Seorang petugas restorasi=>Masinis]] mengalami patah tangan. Dua derek didatangkan dari Cirebon. Penumpang bernama Dewi Anggraeni menuturkan [[ia terbangun karena koper berjatuhan=>ia telah melaporkannya kepada penjaga perlintasan]]."
- domain: "news: university president quits"
  language: en
  context:
    - "The president of Calder State University will step down in June, a month after the faculty senate passed a no-confidence motion over a $48 million budget deficit. Leonard Voight, who has led the Oregon campus for seven years, said in an email Monday that he wanted to spend more time with his family. He did not mention the vote. Enrollment has dropped from 21,000 to 16,500 during his tenure, while the university borrowed $90 million for a sports arena. In January he proposed eliminating 14 degree programs, including German and geology."
    - "Board chair Cynthia Oyama said the decision was Voight's alone and credited him with doubling research funding. He will receive a year's salary of $610,000 and may return to teach economics. Faculty senate leader Marcus Bell said the payout was \"hard to swallow\" when 80 lecturers had been told that their contracts might not be renewed. Student body president Lucia Ferrer urged the board to pause the program cuts, which it is scheduled to consider in May. Provost Ellen Strand will serve as interim president while a national search is conducted."
  answers:
    - user: "Summarize the passage."
      uses: [0, 1]
      reply: "Leonard Voight is to leave the presidency of Calder State University in June, [[citing family reasons=>citing the faculty's no-confidence vote]], with the campus facing a $48 million shortfall. During his seven years, student numbers fell by [[4,500=>16,500]] and the school took on debt for an arena, though research funding is said to have doubled. His $610,000 payout drew criticism from the faculty leader, as 80 lecturers [[risk losing=>have lost]] their jobs. Provost Ellen Strand will take over temporarily, and the board is due to weigh cutting 14 [[programs=>humanities programs]] in May."
    - user: "One line."
      uses: [0, 1]
      reply: "The head of an Oregon university [[is resigning=>has been fired]] after a faculty vote of no confidence."
    - user: "Summarize in two sentences."
      uses: [0, 1]
      reply: "Voight, who [[could come back as an economics teacher=>is a former bank economist]], announced his exit by email on Monday. [[Student leader Lucia Ferrer=>Board chair Cynthia Oyama]] wants his plan to scrap degrees such as German and geology put on hold."
- domain: "news: bee decline study"
  language: en
  context:
    - "Leaving lawns uncut for a month can treble the number of wild bees that visit them, a study of 480 gardens has found. Volunteers in Leeds, Bristol and Glasgow were randomly told either to mow weekly or to stop for the whole of May, then counted insects for ten minutes a day. Unmown lawns attracted 34 bee species, against 19 on the mown ones. Clover and dandelions were the biggest draw. Butterfly numbers did not change, and the benefit disappeared within two weeks of the first cut in June."
    - "\"It's a snack bar, not a home,\" said ecologist Dr Ruth Amankwah, who led the three-year project. She recommends leaving one patch long all summer. Her colleague Dr Sam Teller said the team had not measured whether bee populations actually grew, or whether the insects were just drawn from next door. One in ten volunteers received complaints from neighbours. Lawn care trade body spokesman Geoff Pratt said cutting long grass back suddenly could damage it. Two councils have asked to see the data before deciding how often to mow road verges."
  answers:
    - user: "Summarize the research."
      uses: [0, 1]
      reply: "A three-year experiment in 480 gardens found that skipping mowing in May can triple [[visits by wild bees=>the population of wild bees]], with clover and dandelions the main attraction. Uncut lawns drew 34 species compared with 19, [[although butterflies were unaffected=>and butterflies benefited as well]], and the gain faded soon after mowing resumed. Lead researcher Ruth Amankwah advises keeping one area long throughout the summer[[=> and avoiding weedkillers]]. Two councils [[want to look at the results before setting=>have already changed]] their schedules for cutting roadside verges."
    - user: "Summarize in one sentence."
      uses: [0, 1]
      reply: "Not mowing for a month brings many more bees to a lawn, according to [[a study in three cities=>a University of Leeds study]]."
    - user: "Summarize"
      uses: [0, 1]
      reply: "[[unmown lawns=>the mown ones]] attracted 34 bee species . one in ten volunteers received complaints from neighbours . [[spokesman geoff pratt=>ecologist dr ruth amankwah]] said cutting long grass back suddenly could damage it ."
- domain: "news: drug seizure at port"
  language: en
  context:
    - "ANTWERP - Customs officers found 3.2 tonnes of cocaine hidden in a shipment of frozen squid from Ecuador, Belgian prosecutors said on Friday. The drugs, with an estimated street value of 160 million euros, were detected by a scanner on March 3. Police replaced them with sugar and followed the container to a warehouse near Breda in the Netherlands, where five men were arrested on Wednesday as they unloaded it. Three are Dutch, one is Belgian and one is Albanian. A sixth suspect escaped across a field."
    - "A 44-year-old port crane operator was detained separately and is suspected of passing on the container's location for 50,000 euros. His lawyer, Els Vermeulen, said he denied any involvement. Prosecutor Jan De Ridder said the seafood importer named on the paperwork appeared to have had its identity stolen and was not under suspicion. Searches of nine homes turned up two handguns and 700,000 euros in cash. Customs chief Katrien Maes said only 2% of containers were scanned and appealed for more staff. Belgium will ask for the five men to be extradited. The cocaine has been incinerated."
  answers:
    - user: "Summarize the article."
      uses: [0, 1]
      reply: "Belgian customs discovered 3.2 tonnes of cocaine, worth an estimated 160 million euros, in frozen squid from Ecuador [[during a scan=>after a tip-off]]. Police swapped the drugs for sugar and tracked the load to a Dutch warehouse, arresting five men while [[another got away=>their ringleader got away]]. A crane operator [[denies suspicions that he revealed=>has confessed that he revealed]] the container's position in return for 50,000 euros. The importer listed on the documents is not a suspect, and Belgium [[intends to request=>has obtained]] the extradition of the five."
    - user: "One-sentence summary."
      uses: [0, 1]
      reply: "[[More than three tonnes=>A record three tonnes]] of cocaine hidden in squid has been seized by Belgian customs."
    - user: "Short summary."
      uses: [0, 1]
      reply: "Raids on nine homes in a cocaine smuggling case yielded [[a pair of guns=>luxury watches, a pair of guns]] and 700,000 euros in cash. [[The head of customs=>Prosecutor Jan De Ridder]] called for extra personnel, noting that just one container in fifty is scanned. The drugs themselves have since been [[burned=>stored as evidence]]."
- domain: "news: centenarian graduate"
  language: en
  context:
    - "A 94-year-old great-grandmother has collected a history degree, 76 years after giving up a university place to look after her younger brothers. Edna Marchbank, from Carlisle, studied part-time for six years with the Northern Distance College and was awarded an upper second. Her dissertation was about women who worked in a wartime munitions factory, one of whom was her aunt. She wrote her essays by hand and her grandson Peter typed them up. She got a standing ovation at Friday's ceremony in Newcastle."
    - "Mrs Marchbank, who ran a post office for 30 years, enrolled after her husband Stan died. \"It was that or daytime television,\" she said. She nearly gave up in her fourth year, when she broke her hip, but her tutor, Dr Yasmin Akhtar, brought books to the hospital. Dr Akhtar said she had never missed a deadline and had once corrected a lecturer on the price of bread in 1947. The college said its oldest graduate remained a man who was 96. Mrs Marchbank has ruled out a master's degree but is thinking of learning Italian."
  answers:
    - user: "Summarize the story."
      uses: [0, 1]
      reply: "Edna Marchbank has graduated in history at 94, having surrendered a university place in her youth to care for [[her brothers=>her sick mother]]. The former post office keeper began the six-year course [[after being widowed=>at her husband's urging]], and wrote her dissertation on female munitions workers. When a broken hip in her fourth year almost made her quit, [[her tutor=>her grandson]] delivered books to her in hospital. She does not want to do a master's, but [[may take up=>has started learning]] Italian."
    - user: "One sentence."
      uses: [0, 1]
      reply: "A 94-year-old from Carlisle has [[earned a history degree=>become her college's oldest graduate]] after six years of part-time study."
    - user: "Summarize in two sentences."
      uses: [0, 1]
      reply: "A great-grandmother [[=>of nine ]]received a standing ovation in Newcastle on Friday as she picked up an upper second-class degree. Her essays, [[handwritten and then typed by her grandson=>dictated to her grandson because of poor eyesight]], were always handed in on time, according to her tutor."
