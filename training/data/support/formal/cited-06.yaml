# Model-written and model-labelled.
- domain: "mayoral election coverage"
  language: en
  context:
    - "Port Ellery Times | Local | Sport | Classifieds | E-edition\nSunday 13 October 2019\nRangiwai takes the chains\nFinal count last night: Moana Rangiwai 11,204; Bruce Haldane 9,870; Ted Sykes 1,133. Turnout 48 per cent.\nHaldane, who has had the top job since 2007, rang to concede shortly after 8pm and says he is finished with politics.\nWeather: showers, 14C\nAt 36 the winner is younger than any mayor the town has had. She ran without party backing, and made her name fighting the council's plan to sell its shares in the port, which was dropped last year. She has sat for the Harbour ward since 2016. Before that she spent eight years nursing in the emergency department at Ellery Base Hospital.\nSubscribe now and win a weekend away\nTop of her list is free buses for under-18s, then a replacement for the library, shut since the 2016 earthquake. She has asked sheep farmer and fellow councillor Ian Petrie to be her deputy.\nRangiwai was born in Gisborne, the fourth of five children of a shearer and a teacher, and paddles outrigger canoes at weekends. She will be sworn in on the 29th.\nSee also: Full ward results | Letters to the editor"
  answers:
    - user: ""
      uses: [0]
      reply: "Moana Rangiwai is a [[former emergency nurse=>former nurses' union leader]] who was elected mayor of Port Ellery in October 2019."
    - user: ""
      uses: [0]
      reply: "[[Standing as an independent=>Campaigning mainly online]], she defeated the twelve-year incumbent Bruce Haldane by more than 1,300 votes."
    - user: ""
      uses: [0]
      reply: "A councillor since 2016, she became the town's [[youngest-ever=>first female]] mayor after a three-way contest with a 48% turnout."
    - user: ""
      uses: [0]
      reply: "The Gisborne native rose to prominence opposing a sale of port shares, which [[the council abandoned in 2018=>a court blocked in 2018]]."
    - user: ""
      uses: [0]
      reply: "Her priorities included fare-free bus travel for young people and [[a successor to the library closed since an earthquake=>a $9 million replacement library]]."
    - user: ""
      uses: [0]
      reply: "Haldane, mayor from 2007, [[admitted defeat by telephone=>blamed the port dispute]] and announced his retirement from politics after finishing second."
    - user: ""
      uses: [0]
      reply: "One of five siblings, she was due to take office on 29 October and chose [[the farmer=>her mentor]] Ian Petrie as her deputy."
- domain: "jazz label artist page"
  language: en
  context:
    - "Blue Gable Records - Artists - Catalog - Cart (0)\nLEON \"DEACON\" MARBURY (1931-2004)\nFree shipping over $50\nHis mother played organ at a Baptist church in Mobile, Alabama, where he was born, and he started out on her instrument. The trombone came later, in an Army band, between 1951 and 1953. On discharge he headed for Detroit, putting in days on an auto assembly line and nights at the Club Zanzi.\nBandleader Otis Crale heard him there in 1957 and kept him on the road for the next seven years, including a trip to West Africa. Marbury's first date under his own name was Sunday Shoes (1962), whose title tune has since been cut by over thirty other artists.\nCustomers also bought: Otis Crale, Live at the Pier\nWith work drying up at home he left for Copenhagen in 1969 and never lived in the States again. He wrote arrangements for radio orchestras, taught at the conservatory from 1978 to 1996, and married painter Birthe Lund. A stroke in 1998 put an end to his playing. Their daughter Nina, a singer, found the tapes for The Lost Harbor Session in the attic; we were proud to put it out in 2011.\nCD $14.99 | LP out of stock | Join our mailing list"
  answers:
    - user: ""
      uses: [0]
      reply: "Leon Marbury was an American trombonist [[and arranger=>and flutist]] who spent the last 35 years of his life abroad."
    - user: ""
      uses: [0]
      reply: "The son of a church organist, he took up the trombone [[during military service in the early 1950s=>while stationed in Korea]] before settling in Detroit."
    - user: ""
      uses: [0]
      reply: "[[Discovered while playing at a Detroit nightspot=>Hired to replace an ailing soloist]], he toured with Otis Crale from 1957 to 1964."
    - user: ""
      uses: [0]
      reply: "He made his debut as a leader in 1962 with Sunday Shoes, the title track of which [[has been widely covered by other musicians=>became a jukebox hit]]."
    - user: ""
      uses: [0]
      reply: "After moving to Copenhagen in 1969, he taught [[for eighteen years=>composition]] at the conservatory and wed the artist Birthe Lund."
    - user: ""
      uses: [0]
      reply: "The Lost Harbor Session was released posthumously by Blue Gable from recordings [[that his daughter came across in an attic=>remixed by his daughter Nina]]."
    - user: ""
      uses: [0]
      reply: "The Alabama-born musician stopped performing after a stroke and died six years later[[, in 2004=> of pneumonia]]."
- domain: "regimental museum page"
  language: en
  context:
    - "Wendshire Regiment Museum | Collections | Research a soldier | Cafe\nObject of the month, November 2017\nThe medals of Sergeant Albert Noakes\nBought at auction in June for 38,000 pounds, thanks to a public appeal, these go on show in Gallery 2 this week.\nNoakes was down the pit at thirteen. He joined up in September 1914, telling the recruiter he was 19 when he was two years short of it, and went to France with the 7th Battalion the next summer.\nSchool visits: book here\nNear Arras on 9 April 1917, with every officer in his company dead or wounded, he led the remaining forty men into a fortified farm and held it for two days against three counter-attacks. That brought him the Distinguished Conduct Medal. He already had the Military Medal for carrying in casualties on the Somme the year before. Captured in March 1918, he saw out the war in a camp in Silesia, after one failed attempt to get away.\nBack home in Thornley he delivered the post for thirty years and in the Second World War ran the village Home Guard platoon. He died in 1974. A street in the village took his name in 2014.\nOpen Tues-Sat | Gift Aid | Follow us"
  answers:
    - user: ""
      uses: [0]
      reply: "A former [[child mineworker=>amateur boxer]], Noakes enlisted in 1914 at the age of 17 by lying about how old he was."
    - user: ""
      uses: [0]
      reply: "He reached France in 1915 and won the Military Medal the following year for rescuing [[wounded men on the Somme=>his own colonel on the Somme]]."
    - user: ""
      uses: [0]
      reply: "[[Taking command once his company had lost its officers=>Despite a bullet wound to the arm]], he seized and defended a farm near Arras in 1917, earning the Distinguished Conduct Medal."
    - user: ""
      uses: [0]
      reply: "Taken prisoner in 1918, he was held in Silesia and [[made an unsuccessful bid to escape=>tried to escape by tunnel]]."
    - user: ""
      uses: [0]
      reply: "He later worked as a [[postman for three decades=>postman and lay preacher]] in Thornley, where a road was named after him forty years after his death."
    - user: ""
      uses: [0]
      reply: "The regimental museum acquired his decorations for £38,000 in June 2017 [[with money raised from the public=>from his grandson]] and displayed them that November."
    - user: ""
      uses: [0]
      reply: "Noakes, who served with the 7th Battalion in the First World War, [[led a local Home Guard unit=>lost a son]] in the Second and died in 1974."
- domain: "berita bulu tangkis"
  language: id
  context:
    - "ArenaKita | Bola | Raket | Otomotif | Masuk\nSenin, 8 Mei 2023\nAkhirnya, Wulan!\nFinal Selat Terbuka di Johor kemarin berakhir 18-21, 21-15, 21-19 untuk Wulan Prasasti atas unggulan pertama asal Jepang, Mio Karasawa. Laga berlangsung 82 menit. Empat pertemuan mereka sebelumnya selalu menjadi milik Karasawa, dan Wulan belum pernah juara di turnamen internasional senior.\nUnduh aplikasi kami\nPemain kidal kelahiran Klaten, 3 Maret 2001, ini mengenal raket dari ayahnya, seorang guru olahraga. Pada usia sebelas tahun ia masuk klub Tunas Garuda di Solo, lalu dipanggil ke pelatnas pada 2019. Kariernya sempat terhenti sepuluh bulan akibat cedera bahu pada 2021.\nTerpopuler: Jadwal liga pekan ini | Harga tiket naik\n\"Saya hampir pulang kampung waktu itu,\" katanya. Ia berterima kasih kepada Hendra Salimun, bekas pemain ganda yang melatihnya sejak tahun lalu.\nHasil ini mengangkat peringkat dunianya dari 41 ke 27. Hadiah 15.000 dolar AS akan dipakainya untuk memperbaiki rumah orang tua. Di luar lapangan, Wulan tercatat sebagai mahasiswa manajemen semester enam. Turnamen berikutnya digelar di Bangkok pada akhir bulan.\nTag: tunggal putri | Komentar (31) | Redaksi"
  answers:
    - user: ""
      uses: [0]
      reply: "Wulan Prasasti adalah pebulu tangkis [[bertangan kidal=>juara nasional junior]] kelahiran Klaten yang menghuni pelatnas sejak 2019."
    - user: ""
      uses: [0]
      reply: "Pada 7 Mei 2023 ia meraih gelar internasional senior pertamanya dengan menundukkan Mio Karasawa [[setelah kehilangan gim pembuka=>yang berstatus juara bertahan]]."
    - user: ""
      uses: [0]
      reply: "[[Putri seorang guru olahraga=>Anak bungsu guru olahraga]] ini bergabung dengan klub Tunas Garuda di Solo saat berumur sebelas tahun."
    - user: ""
      uses: [0]
      reply: "Setelah absen sepuluh bulan karena [[masalah pada bahunya=>operasi bahu]], ia ditangani Hendra Salimun mulai 2022."
    - user: ""
      uses: [0]
      reply: "Kemenangan di Johor pada usia 22 tahun itu membuatnya naik 14 tingkat di peringkat dunia dan [[membawa pulang 15.000 dolar AS=>mendapat sponsor baru]]."
    - user: ""
      uses: [0]
      reply: "Wulan, yang juga kuliah manajemen, baru bisa mengalahkan pemain Jepang itu pada pertemuan kelima, dalam laga [[yang berjalan lebih dari satu jam=>terlama di turnamen itu]]."
    - user: ""
      uses: [0]
      reply: "Di bawah asuhan [[mantan pemain nomor ganda=>mantan juara Asia]] Hendra Salimun, ia menjuarai Selat Terbuka 2023 lewat pertarungan tiga gim."
