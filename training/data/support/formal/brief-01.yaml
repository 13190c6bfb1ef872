# Model-written and model-labelled.
- domain: "court report"
  language: en
  context:
    - "Denise Harkett, 54, took the money over six years while she looked after the accounts of St Brannoc's Hospice, Exeter Crown Court heard. She set up false suppliers and paid their invoices into her own bank account, spending the proceeds on cruises and a conservatory. The total came to £212,000. The fraud came to light when a colleague covering her holiday queried a bill for bed linen. Harkett, who admitted fraud by abuse of position at an earlier hearing, wept as she was sentenced to four years in prison. Judge Alan Merriott told her she had stolen from the dying. Her barrister said she was deeply ashamed and had put her house on the market to repay what she could. The hospice, which has 14 beds and relies on donations for most of its income, said it had been forced to put off plans for a day centre. Chief executive Paula Venn said: \"We trusted her completely. Our checks have now been tightened.\" A confiscation hearing will be held in June."
  answers:
    - user: ""
      uses: [0]
      reply: "A woman who [[used fake invoices to steal=>fed a gambling habit by stealing]] more than £200,000 from a hospice has been jailed for four years."
    - user: ""
      uses: [0]
      reply: "[[A 54-year-old woman=>A mother of two]] has been sent to prison for defrauding the hospice whose accounts she managed."
    - user: ""
      uses: [0]
      reply: "a hospice worker who spent stolen money on cruises has been jailed [[at exeter crown court=>for six years]] after admitting fraud."
    - user: ""
      uses: [0]
      reply: "[[denise harkett=>paula venn]] has been given a four-year sentence for taking £212,000 from st brannoc's hospice."
    - user: ""
      uses: [0]
      reply: "A hospice had to [[delay plans for a day centre=>close two of its 14 beds]] after a trusted worker stole £212,000, it has said."
    - user: ""
      uses: [0]
      reply: "A fraudster who stole from a hospice for six years has been jailed after being found out by [[a colleague doing her job while she was away=>auditors checking a bill for linen]]."
- domain: "sea rescue"
  language: en
  context:
    - "The alarm was raised at about 04:20 on Sunday when the skipper of the Girl Morven reported water pouring into the engine room. The trawler was 18 miles east of Fraserburgh at the time. All five men on board climbed into a life raft shortly before she rolled over and sank. A coastguard helicopter reached them within 40 minutes and winched them to safety, while the town's lifeboat recovered the raft and searched for debris. They were flown to hospital in Aberdeen, where one was kept in with hypothermia. The others were allowed home. Coastguard officer Iain Strachan said winds were gusting to 50mph. \"They had their lifejackets on and they had practised the drill, and that is why they are alive,\" he said. The 22-metre boat was built in 1988 and had left port on Friday to fish for prawns. Her owners thanked the rescuers and said it was too early to say what had gone wrong. Accident investigators have been informed. A plane sent over the area later found no sign of pollution."
  answers:
    - user: ""
      uses: [0]
      reply: "Five fishermen have been [[airlifted from a life raft=>picked up by a lifeboat]] after their trawler sank in high winds off Fraserburgh."
    - user: ""
      uses: [0]
      reply: "The crew of a prawn boat have been rescued after it [[took on water and went down=>struck rocks and sank]] early on Sunday."
    - user: ""
      uses: [0]
      reply: "[[a fisherman=>a 43-year-old]] has been kept in hospital in aberdeen with hypothermia after the sinking of the girl morven."
    - user: ""
      uses: [0]
      reply: "Lifejackets and safety practice saved the lives of five [[men whose fishing boat sank=>Filipino men whose boat sank]], a coastguard officer has said."
    - user: ""
      uses: [0]
      reply: "five men have been winched to safety after a trawler capsized [[18 miles from fraserburgh=>22 miles from aberdeen]] in the early hours."
    - user: ""
      uses: [0]
      reply: "[[Accident investigators have been notified=>A pollution clean-up has begun]] after a trawler sank, forcing its five crew to abandon ship."
- domain: "football management"
  language: en
  context:
    - "The 47-year-old leaves with Dunmere Town 22nd in the table, two points from safety, after a run of one win in 13 games. Saturday's 4-0 home defeat by Colbridge proved to be his last match. Rennick took over in 2019 and led the club to promotion through the play-offs in his second season. He had 18 months left on his contract. His assistant, Joe Tapley, has also gone. Academy boss Marcus Odell will take charge of Tuesday's trip to Wexley while the board looks for a successor. \"This is the hardest call I have had to make,\" said chairwoman Sheila Garrod. \"He gave us the best day in our history, but we have to stay in this division.\" Rennick, who made more than 300 appearances as a defender for Harlow Vale, had complained last week that the sale of top scorer Kofi Brandt in August had left him short of goals. Town have scored only 14 times this season. The club said it hoped to make an appointment before Christmas and had already received a number of applications."
  answers:
    - user: ""
      uses: [0]
      reply: "Struggling Dunmere Town have parted company with [[their manager Rennick=>manager Paul Rennick]] after he won just one of his last 13 matches."
    - user: ""
      uses: [0]
      reply: "[[Relegation-threatened=>League Two side]] Dunmere Town have dismissed their manager and his assistant following a heavy home defeat by Colbridge."
    - user: ""
      uses: [0]
      reply: "dunmere town have put [[academy chief marcus odell=>assistant joe tapley]] in temporary charge after the departure of boss rennick."
    - user: ""
      uses: [0]
      reply: "Former [[Harlow Vale defender=>Wales defender]] Rennick has lost his job at Dunmere Town with the club two points adrift of safety."
    - user: ""
      uses: [0]
      reply: "dunmere town hope to name a new manager by christmas after letting go the man who [[took them up via the play-offs=>won them a cup and promotion]]."
    - user: ""
      uses: [0]
      reply: "Dunmere Town's [[chairwoman Sheila Garrod=>founder Sheila Garrod]] says removing the club's manager was the toughest decision she has faced."
- domain: "factory closure"
  language: en
  context:
    - "Staff at the Pellow's site in Wrexham were told the news at a meeting on Thursday morning. The company said the ovens, some of which date from the 1960s, would cost too much to replace and that production of its biscuits would move to its newer plant in Telford by next autumn. Of the 340 people who work at the factory, about 60 will be offered transfers. A 45-day consultation has begun. Managing director Colin Astley said rising butter and energy prices had pushed the site into a loss for three years running. \"This is no reflection on the workforce,\" he added. Union organiser Bethan Pryce said members were devastated and that some families had three generations on the payroll. She called on the firm to pay back a £1.2m grant it received from the Welsh government in 2018. Ministers said they would set up a taskforce to help people find work. Packer Dai Morrell, 58, who has been there since leaving school, said he did not know who would take him on now. The factory shop will stay open until March."
  answers:
    - user: ""
      uses: [0]
      reply: "A biscuit factory [[employing 340 people in Wrexham=>employing 340 people in Telford]] is set to close, with production moving elsewhere by next autumn."
    - user: ""
      uses: [0]
      reply: "Hundreds of jobs are at risk after [[the biscuit maker=>US-owned firm]] Pellow's announced plans to end production at a loss-making plant."
    - user: ""
      uses: [0]
      reply: "[[a union organiser=>the welsh government]] has urged pellow's to return a £1.2m grant after it said it would shut its wrexham factory."
    - user: ""
      uses: [0]
      reply: "A biscuit company has blamed [[ageing ovens and higher costs=>falling supermarket orders]] for its decision to move production out of Wrexham."
    - user: ""
      uses: [0]
      reply: "Ministers have promised [[a taskforce to help=>a £2m fund for]] workers facing redundancy at the Pellow's biscuit factory in Wrexham."
    - user: ""
      uses: [0]
      reply: "workers at a wrexham biscuit plant [[have been left devastated=>are to vote on a strike]] after being told their work will go to telford, a union says."
- domain: "berita banjir"
  language: id
  context:
    - "Air mulai masuk ke permukiman sekitar pukul 02.00, Selasa, setelah tanggul Sungai Cilamar jebol sepanjang 30 meter. Hujan deras mengguyur kawasan hulu sejak Senin sore. Di Desa Sukawening, yang terdampak paling parah, ketinggian air mencapai satu setengah meter. Petugas mencatat 620 rumah di tiga desa terendam dan 1.400 warga mengungsi ke gedung olahraga serta dua masjid. Tidak ada korban jiwa, tetapi seorang lansia dirawat di puskesmas karena kedinginan. Kepala badan penanggulangan bencana setempat, Dedi Kurnaman, mengatakan pengungsi sangat membutuhkan selimut dan susu bayi. \"Dapur umum sudah berjalan sejak pagi,\" ujarnya. Banjir juga merendam 85 hektare sawah yang sedianya dipanen pekan depan. Seorang petani, Ujang Sobari, mengaku warga telah melaporkan retakan pada tanggul sejak Agustus, namun tidak ada perbaikan. Dua sekolah dasar diliburkan hingga Jumat. Bupati Nani Suhaeti, yang meninjau lokasi dengan perahu karet, berjanji tanggul darurat dari karung pasir akan selesai dalam tiga hari. Perbaikan permanen baru akan dianggarkan tahun depan."
  answers:
    - user: ""
      uses: [0]
      reply: "Sebanyak 1.400 warga mengungsi setelah tanggul Sungai Cilamar jebol dan merendam [[ratusan rumah di tiga desa=>tiga desa di Garut]] pada Selasa."
    - user: ""
      uses: [0]
      reply: "[[bupati nani suhaeti=>dedi kurnaman]] menjanjikan tanggul darurat rampung dalam tiga hari setelah banjir menggenangi 620 rumah warga."
    - user: ""
      uses: [0]
      reply: "Seorang [[warga lanjut usia=>nenek 78 tahun]] dirawat di puskesmas setelah banjir akibat tanggul jebol melanda tiga desa pada Selasa dini hari."
    - user: ""
      uses: [0]
      reply: "Banjir luapan Sungai Cilamar menggenangi puluhan hektare sawah siap panen dan [[membuat dua sekolah diliburkan=>memutus sebuah jembatan]], Selasa dini hari."
    - user: ""
      uses: [0]
      reply: "Para pengungsi banjir akibat jebolnya tanggul Sungai Cilamar memerlukan [[susu bayi=>obat kulit]] dan selimut, kata pejabat penanggulangan bencana."
    - user: ""
      uses: [0]
      reply: "tanggul yang jebol dan membanjiri desa sukawening sudah dilaporkan retak sejak agustus, menurut [[seorang petani=>kepala desa]] setempat."
