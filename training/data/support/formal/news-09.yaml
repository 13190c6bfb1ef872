# Model-written and model-labelled.
- domain: "news: one-punch sentencing"
  language: en
  context:
    - "Kyle Brannock, 23, was convicted of manslaughter last month but cleared of murder. He punched Daniel Osei once outside a takeaway in Derby in the early hours of 9 July, after an argument about a taxi. Mr Osei, a 31-year-old electrician, fell and hit his head on the kerb, and died in hospital three days later. Brannock ran off but handed himself in the next afternoon, accompanied by his mother. He had claimed he acted in self-defence. CCTV showed that Mr Osei had his hands in his pockets."
    - "Jailing him for six years, Judge Miriam Colley said she accepted that his remorse was genuine. The court heard that he had drunk eight pints and had a previous caution for criminal damage. His friend Lewis Tarn, 22, who threw away Brannock's jacket, was given a suspended sentence for assisting an offender. In a statement read by the prosecutor, Mr Osei's fiancee, Amy Rudd, said they had been due to marry in September. His father, Kwabena, said outside court that his son's organs had saved four people, and that he hoped to speak in schools about the danger of a single punch."
  answers:
    - user: "Summarize in one sentence."
      uses: [0, 1]
      reply: "A man who killed [[an electrician=>a father-of-two]] with a single punch in a row over a taxi has been jailed for six years."
    - user: "Give the opening line for this story."
      uses: [0, 1]
      reply: "A 23-year-old has been sent to prison for [[the manslaughter of=>murdering]] a man outside a Derby takeaway."
    - user: "Summarize the article."
      uses: [0, 1]
      reply: "Kyle Brannock has been given six years for killing Daniel Osei, who died [[three days after=>hours after]] being punched in a dispute over a taxi. Brannock, who [[went to the police himself=>was arrested at his home]] the following afternoon, had claimed self-defence, but footage showed the victim's hands in his pockets. A friend received a suspended sentence after [[disposing of his jacket=>giving him a false alibi]]. The victim had been due to marry in September, and [[his father=>his fiancee]] now hopes to warn schoolchildren about what one punch can do."
- domain: "news: golf final round"
  language: en
  context:
    - "SCOTTSDALE, Ariz. - Min-jun Seo holed a 22-foot birdie putt on the second playoff hole Sunday to beat Carter Wills and win the Desert Classic, his first title in 143 tour starts. Seo began the day five shots back and closed with a 64 to finish at 17 under. Wills, who had led since Thursday, needed only a par on the 18th but drove into the water and made bogey for a 69. England's Harry Dunstan was a shot behind in third. Defending champion Luis Arriaga missed the cut."
    - "Seo, 30, earns $1.5 million and a two-year tour exemption. He nearly lost his card last season and switched to a long putter in December at the suggestion of his caddie, Mike Dolan. \"I owe him a car,\" Seo said. Wills, a four-time winner, refused to blame a spectator who shouted during his backswing. \"It was a bad swing, and it was mine,\" he said. Play was delayed for 50 minutes in the morning by frost. Amateur Jonah Reed, a 19-year-old college sophomore, made a hole-in-one at the 16th and tied for 12th."
  answers:
    - user: "Summarize."
      uses: [0, 1]
      reply: "Min-jun Seo captured his maiden tour title at the Desert Classic, making up five shots with a 64 and winning [[on the second extra hole=>on the first extra hole]]. Carter Wills, the leader since the opening day, fell into the playoff after [[finding water=>three-putting]] on the 18th. The [[30-year-old=>30-year-old South Korean]] winner, who changed putters on his caddie's advice, takes home $1.5 million and a two-year exemption. Wills [[took responsibility for the shot despite=>blamed the shot on]] a shout from the gallery during his backswing."
    - user: "One sentence."
      uses: [0, 1]
      reply: "Min-jun Seo beat Carter Wills in a playoff to [[win for the first time in 143 starts=>win and earn an invitation to the year's first major]]."
    - user: "Extract highlights."
      uses: [0, 1]
      reply: "[[seo=>wills]] began the day five shots back and closed with a 64 . defending champion luis arriaga [[missed the cut=>was a shot behind in third]] . amateur jonah reed made a hole-in-one at the 16th and tied for 12th ."
- domain: "news: fashion retailer collapse"
  language: en
  context:
    - "Clothing chain Hattie & Row has gone into administration, putting 2,300 jobs at risk. Its 94 shops will stay open while administrators from Belmont Reeve look for a buyer, but its website has stopped taking orders and gift cards will be accepted only until 30 January. The company, founded on a Leicester market stall in 1984, lost £27m last year. Christmas sales were 14% down, which it blamed on a mild autumn that left it with unsold coats. Talks on a £40m emergency loan broke down on Friday."
    - "Joint administrator Clare Dunphy said there had been \"several expressions of interest\" in the brand, though fewer in the shops. No redundancies have been made so far, and January wages will be paid. Retail analyst Tom Achebe said the chain had been too slow to move online and had lost sight of its customer. The shopworkers' union said staff had found out by text message, and questioned a £15m dividend paid in 2021 to the owner, private equity group Corvus. Founder Hattie Lomax, who sold her stake in 2012, said she was heartbroken but would not be bidding."
  answers:
    - user: "Summarize the article in 80 words."
      uses: [0, 1]
      reply: "<<Here is the summary:>>\nHattie & Row has entered administration after rescue loan talks failed, [[threatening=>with the loss of]] 2,300 jobs at the 94-store clothing chain. Its branches are still trading while a buyer is sought, but online orders have ceased and gift cards [[can be used only until 30 January=>are no longer valid]]. The company attributed a 14% fall in Christmas sales to [[mild autumn weather=>mild weather and the rising cost of living]], having lost £27m last year. A union has queried a £15m dividend paid to [[its private equity owner=>its founder]], and says that workers were informed by text."
    - user: "One-sentence summary."
      uses: [0, 1]
      reply: "[[Clothing retailer=>Maternity wear retailer]] Hattie & Row has collapsed into administration, leaving more than 2,000 jobs in doubt."
    - user: "Briefly summarize what people said."
      uses: [0, 1]
      reply: "Administrator Clare Dunphy reported more interest in [[the brand than in the stores=>the stores than in the brand]], and staff will receive their January pay. [[An analyst=>The founder]] faulted the business for being late to the internet and losing touch with its shoppers. Hattie Lomax, who sold up in 2012, [[has ruled out an offer=>is weighing up an offer]]."
- domain: "news: bear in a house, broadcast scraped"
  language: en
  context:
    - "WATCH: Bear raids fridge as family sleeps upstairs.Posted: 6:02 AM.Your browser does not support the video tag.ASHEVILLE, N.C. - A black bear let itself into a home early Tuesday and spent 40 minutes in the kitchen.Security video shows it pulling down a lever door handle, opening the refrigerator and eating a lasagna and a dozen eggs.Homeowner Paul Strickland says he came down thinking that it was his teenage son.\"I was all set to yell at him,\" he said.He backed upstairs and called 911 while his wife, Renee, locked the children in a bathroom."
    - "Deputies sounded an air horn and the bear left through a window screen.Nobody was hurt; the family's dog slept through it.Damage is estimated at $3,000.State wildlife biologist Carla Mendes says the animal, a male of about 300 pounds, may be the same one that entered two cars on the street last month.A trap has been set, but she says no decision has been made on what will happen if it is caught.She urges residents to lock doors and take down bird feeders.The Stricklands have ordered round doorknobs.Download our app.Trending stories."
  answers:
    - user: "Summarize the story."
      uses: [0, 1]
      reply: "A black bear opened the door of an Asheville home early on Tuesday and helped itself to [[lasagna and eggs=>lasagna, eggs and ice cream]] from the refrigerator. Paul Strickland, who [[initially assumed that it was his son=>was woken by the family's barking dog]], retreated upstairs and phoned for help. Deputies drove the animal out with an air horn, and no one was injured, though it caused [[an estimated $3,000=>an estimated $300]] in damage. A trap has been put out for the bear, which [[may also have got into two cars=>will be relocated after also getting into two cars]] last month."
    - user: "One line."
      uses: [0, 1]
      reply: "A [[300-pound male bear=>mother bear]] was filmed raiding a fridge in a North Carolina home."
    - user: "Summary."
      uses: [0, 1]
      reply: "[[Homeowner Paul Strickland=>His teenage son]] backed upstairs and called 911. Deputies sounded an air horn and [[the bear=>the family's dog]] left through a window screen. The Stricklands have ordered round doorknobs."
- domain: "berita: pabrik sepatu PHK"
  language: id
  context:
    - "TANGERANG - Produsen sepatu PT Langkah Prima Sentosa akan menutup satu dari tiga pabriknya pada akhir Juni dan memberhentikan 1.400 pekerja. Direktur utama Hendra Gunadi mengatakan pesanan dari Eropa turun 35 persen dalam dua tahun. Sebagian mesin akan dipindahkan ke pabrik di Brebes, dan 300 pekerja ditawari ikut pindah dengan upah setempat. \"Kami sudah mencoba mengurangi jam kerja, tetapi tidak cukup,\" ujarnya, Selasa. Pabrik yang ditutup itu beroperasi sejak 1996 dan 70 persen pekerjanya perempuan."
    - "Ketua serikat pekerja, Nurhayati, menuding perusahaan sebenarnya hanya mengejar upah yang lebih murah. Serikat menolak rencana pembayaran pesangon dengan enam kali cicilan dan mengancam berunjuk rasa pada Senin jika perundingan Jumat ini gagal. Seorang penjahit, Imas Rosita (45), yang sudah bekerja 21 tahun, mengaku tidak mungkin pindah karena anaknya masih sekolah. Dinas tenaga kerja setempat akan menjadi penengah dan menyiapkan pelatihan bagi 500 orang. Pemilik kontrakan di sekitar pabrik juga khawatir kehilangan penyewa."
  answers:
    - user: "Ringkas berita ini dalam empat kalimat."
      uses: [0, 1]
      reply: "PT Langkah Prima Sentosa berencana menutup [[salah satu pabriknya=>ketiga pabriknya]] pada akhir Juni sehingga 1.400 orang akan kehilangan pekerjaan. Manajemen beralasan pesanan dari [[Eropa=>Eropa dan Amerika]] merosot 35 persen, sedangkan serikat menuduh perusahaan mengincar upah murah. Serikat menolak pesangon yang dicicil dan [[mengancam akan berdemo=>telah menggelar demo]] pada Senin. Dinas tenaga kerja akan menengahi perselisihan itu serta menyediakan [[pelatihan=>pelatihan dan modal usaha]] untuk 500 orang."
    - user: "Satu kalimat."
      uses: [0, 1]
      reply: "Sebuah pabrik sepatu [[yang beroperasi sejak 1996=>milik investor Korea]] akan ditutup dan 1.400 pekerjanya diberhentikan."
    - user: "Ringkas nasib pekerjanya."
      uses: [0, 1]
      reply: "Sebanyak [[300=>500]] pekerja mendapat tawaran pindah ke Brebes dengan upah yang berlaku di sana. Imas Rosita, penjahit dengan masa kerja 21 tahun, merasa tidak bisa ikut karena [[anaknya masih bersekolah=>harus merawat suaminya]]."
- domain: "news: gene therapy for deafness"
  language: en
  context:
    - "A six-year-old boy has heard his parents' voices for the first time after receiving gene therapy for a rare form of inherited deafness. Mateo Ruiz, from Valencia, was treated in one ear at a Barcelona hospital in January, in an operation lasting under an hour. Six weeks later he turned round when a door slammed. His hearing in that ear is now close to normal for loud and moderate sounds, though he cannot yet speak and still uses sign language. He is one of 12 children in the trial, of whom nine have improved."
    - "Surgeon Dr Nuria Ferrer said the therapy worked only for faults in one gene, responsible for about 3% of cases of deafness at birth. It is not known how long the effect will last, and the children will be followed for five years. His mother, Elena, said his favourite sound was the washing machine. The drug's maker, Auricel, has not set a price. Jordi Camps of a Catalan deaf association said families should be free to choose but objected to the word \"cure\". Doctors hope to treat Mateo's other ear next year if regulators agree."
  answers:
    - user: "Summarize the article."
      uses: [0, 1]
      reply: "Six-year-old Mateo Ruiz can now hear in [[one ear=>both ears]] after a short gene therapy operation in Barcelona for an uncommon inherited deafness. He first reacted to [[a slamming door=>his mother's singing]] six weeks later, although he does not yet talk and continues to sign. [[Three-quarters=>All]] of the 12 children in the trial have improved, but nobody knows whether the benefit will be permanent. The treatment suits only about 3% of those born deaf, and its maker [[has yet to name a price=>expects it to be expensive]]."
    - user: "One-sentence summary."
      uses: [0, 1]
      reply: "A deaf boy [[from Valencia=>who is the first in Europe to be treated]] has heard his parents for the first time thanks to gene therapy."
    - user: "Summarize in three sentences."
      uses: [0, 1]
      reply: "Children given Auricel's gene therapy will be monitored for [[five years=>the rest of their lives]], and one boy may have his second ear treated next year. [[His mother=>His surgeon]] says that the noise he likes best is the washing machine. A representative of a deaf association [[supports families' right to choose but dislikes talk of a cure=>wants the trial halted and dislikes talk of a cure]]."
- domain: "news: journalist detained"
  language: en
  context:
    - "A court in the republic of Tavaria has extended the detention of reporter Lena Sorokan by three months, her newspaper said on Monday. Sorokan, 38, was arrested at the capital's airport in February as she returned from a conference in Vienna, and is charged with disclosing state secrets, which carries up to 12 years in prison. Two weeks before her arrest she had published an investigation into army fuel contracts. Prosecutors say the case is unrelated to that article but have not said what secrets are involved. The hearing was closed."
    - "Her lawyer, Pavel Drach, said that she denies the charge and has lost nine kilograms in custody. A request for house arrest was refused on the grounds that she might flee. Her editor at the Morning Courier, Irina Belsk, who now runs the paper from Vilnius, said all the documents used in the story were public. Sorokan's husband has been allowed one visit. The group Press Shield says 17 journalists are jailed in the country, up from six in 2020. Several European embassies sent diplomats to the courthouse, but they were not let in. No trial date has been set."
  answers:
    - user: "Summarize this article."
      uses: [0, 1]
      reply: "Reporter Lena Sorokan will spend three more months in custody in Tavaria, where she [[could face up to=>has been sentenced to]] 12 years for allegedly revealing state secrets. She was held at an airport in February, [[a fortnight after=>a fortnight before]] publishing an investigation into military fuel deals that prosecutors say is unconnected. Her lawyer says that she rejects the charge and has [[lost weight=>lost weight on hunger strike]] in detention. The court turned down house arrest, [[deeming her a flight risk=>saying she might influence witnesses]], and European diplomats were kept out of the hearing."
    - user: "One sentence."
      uses: [0, 1]
      reply: "A Tavarian court has prolonged the detention of [[a Morning Courier journalist=>an award-winning journalist]] accused of disclosing state secrets."
    - user: "Summarize."
      uses: [0, 1]
      reply: "sorokan , 38 , was arrested at the capital 's airport in february . [[her editor , irina belsk ,=>her lawyer , pavel drach ,]] now runs the paper from vilnius . press shield says 17 journalists [[are jailed in the country=>were not let in to the courthouse]] ."
- domain: "news: museum returns a drum"
  language: en
  context:
    - "A Glasgow museum is to return a carved ceremonial drum to a community in Vanuatu, 130 years after a ship's doctor took it. Trustees of the Kelvinside Collection voted unanimously on Wednesday to hand over the two-metre drum, which has been in storage since 1974. The doctor, Archibald Muir, always said he had bought it, but his diary, found in an attic in 2020, records that it was removed at night while the villagers were at a funeral. The diary was given to the museum by his great-granddaughter, Fiona Muir."
    - "Chief Samuel Tari, who made the request two years ago, said the drum was regarded as an ancestor. \"He has been cold for a long time,\" he said. It will travel by sea in the spring, with the £35,000 cost met by a private donor, and will be kept in a new meeting house. Carvers from the island will make a replacement for Glasgow. Museum director Alison Crear said the decision set no precedent, and that claims for 11 other objects would be judged individually. Ms Muir has been invited to the homecoming and says she hopes to go."
  answers:
    - user: "Summarize the article."
      uses: [0, 1]
      reply: "Glasgow's Kelvinside Collection [[has agreed to send=>has sent]] a ceremonial drum back to Vanuatu, 130 years after it was taken by a ship's doctor. Although he claimed to have paid for it, his diary shows that it was carried off at night [[during a funeral=>at gunpoint during a funeral]]. [[A private benefactor=>His great-granddaughter]] is covering the £35,000 cost of shipping it in the spring, and island carvers will make the museum a substitute. The director said that 11 other claims [[will each be considered on their own=>are now likely to succeed]]."
    - user: "One-line summary."
      uses: [0, 1]
      reply: "A drum [[kept in storage since 1974=>on display since 1974]] at a Glasgow museum is to be returned to Vanuatu."
    - user: "Two-sentence summary."
      uses: [0, 1]
      reply: "Trustees voted [[without dissent=>narrowly]] to give back a two-metre drum that Chief Samuel Tari says is looked upon as an ancestor. The diary that revealed how it was obtained came to light in an attic in 2020[[=> during a house move]]."
- domain: "news: bank outage"
  language: en
  context:
    - "Up to two million customers of Pennant Bank were locked out of their accounts on Friday, payday for many, after a software upgrade went wrong. The app and website failed at about 6am and were not fully restored until 9pm. Cards and cash machines kept working, but about 400,000 incoming payments were delayed. The bank said there had been no cyber attack and no data had been lost. It kept 120 branches open two hours late. It is the bank's third outage in 18 months."
    - "Chloe Barnard, 29, said she had sat outside her new house in Stockport in a removal van for six hours because her deposit could not be sent. Cafe owner Idris Kamara said he had borrowed from his brother to pay his five staff. Chief executive Stephen Aldred apologised and promised nobody would be left out of pocket. The chair of a parliamentary committee, Dame Ros Whitaker, has written to ask him whether the closure of an IT centre last year played a part. The regulator said it was monitoring the situation. Pennant was fined £19m over a similar failure in 2019."
  answers:
    - user: "Summarize in about 70 words."
      uses: [0, 1]
      reply: "A botched software upgrade shut [[as many as=>more than]] two million Pennant Bank customers out of its app and website for about 15 hours on Friday. Some 400,000 payments arrived late, [[though cards and ATMs were unaffected=>and cards were declined in shops]], and the bank says that it was not hacked. One house buyer was stranded in a removal van, and a cafe owner [[turned to his brother=>dipped into his savings]] to pay wages. The chief executive has apologised, while a committee chair [[is asking whether an IT centre's closure contributed=>says that an IT centre's closure was to blame]]."
    - user: "One sentence."
      uses: [0, 1]
      reply: "Pennant Bank has apologised [[after its third outage in a year and a half=>and been fined £19m after Friday's outage]]."
    - user: "Summary."
      uses: [0, 1]
      reply: "the app and website failed at about 6am and were not fully restored until 9pm . [[chief executive stephen aldred=>dame ros whitaker]] promised nobody would be left out of pocket . the regulator said [[it was monitoring the situation=>there had been no cyber attack]] ."
