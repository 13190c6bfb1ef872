# Model-written and model-labelled.
- language: en
  questions: ["Does Mira own a dog?", "Does Mira live in Leeds?", "Is it stated that Mira does not drive?"]
  states:
    - {state: "Mira lives in Leeds with her beagle. She has never learned to drive.", answers: [true, true, true]}
    - {state: "Mira left Leeds for York last year. She walks her neighbour's dog, having no pets herself.", answers: [false, false, false]}
    - {state: "Mira drives her two poodles from her home in Hull to a groomer in Leeds.", answers: [true, false, false]}
    - {state: "Mira, a Leeds resident, doesn't drive. Her brother owns a dog.", answers: [false, true, true]}
    - {state: "Mira is a dentist.", answers: [false, false, false]}
- language: id
  questions:
    - {ask: "What is the sentiment of the tweet?", options: {negative: "Complains or disapproves", neutral: "Just informs or asks", positive: "Praises or is pleased"}}
  states:
    - {state: "sinyal ilang mulu , kuota mahal , provider apaan sih ini", answers: [negative]}
    - {state: "cara cek sisa kuota lewat sms gimana ya", answers: [neutral]}
    - {state: "gokil di puncak gunung aja masih bisa vc , mantul", answers: [positive]}
    - {state: "makasih loh udah nyedot pulsa gue tanpa izin , hebat bener", answers: [negative]}
    - {state: "operator itu akan menggelar rapat pemegang saham pada kamis", answers: [neutral]}
    - {state: "ga nyesel ganti kartu , ga pernah lemot lagi", answers: [positive]}
- language: en
  questions: ["May this person ride?", "Would letting this person ride violate the rule?"]
  states:
    - {state: {rule: "Riders must be at least 120 cm tall and weigh under 100 kg.", rider: {height: "1.35 m", weight: "32 kg"}}, answers: [true, false]}
    - {state: {rule: "Riders must be at least 120 cm tall and weigh under 100 kg.", rider: {height: "118 cm", weight: "25 kg"}}, answers: [false, true]}
    - {state: {rule: "Riders must be at least 120 cm tall and weigh under 100 kg.", rider: {height: "190 cm", weight: "100 kg"}}, answers: [false, true]}
    - {state: {rule: "Riders must be at least 120 cm tall and weigh under 100 kg.", rider: {height: "120 cm", weight: "24 kg"}}, answers: [true, false]}
    - {state: {rule: "Riders must be at least 110 cm tall.", rider: {height: "118 cm", weight: "25 kg"}}, answers: [true, false]}
- language: id
  questions:
    - {ask: "Given sentence1, what is the status of sentence2?", options: {entailment: "", contradiction: "", neutral: ""}}
  states:
    - {state: {sentence1: "Album ketiga grup itu dirilis pada 2004, setahun setelah vokalisnya keluar.", sentence2: "Vokalis grup itu keluar pada 2003."}, answers: [entailment]}
    - {state: {sentence1: "Album ketiga grup itu dirilis pada 2004, setahun setelah vokalisnya keluar.", sentence2: "Grup itu hanya pernah merilis satu album."}, answers: [contradiction]}
    - {state: {sentence1: "Album ketiga grup itu dirilis pada 2004, setahun setelah vokalisnya keluar.", sentence2: "Vokalisnya keluar karena ingin bersolo karier."}, answers: [neutral]}
    - {state: {sentence1: "Sungai Lemba berhulu di Gunung Tala dan bermuara di Laut Banda.", sentence2: "Sungai Lemba merupakan sungai terpanjang di pulau itu."}, answers: [neutral]}
    - {state: {sentence1: "Sungai Lemba berhulu di Gunung Tala dan bermuara di Laut Banda.", sentence2: "Aliran Sungai Lemba berakhir di laut."}, answers: [entailment]}
    - {state: {sentence1: "Sungai Lemba berhulu di Gunung Tala dan bermuara di Laut Banda.", sentence2: "Sungai Lemba berhulu di Laut Banda."}, answers: [contradiction]}
- language: en
  questions: ["Is the user asking how long something takes?", "Is the user talking about a refund?", "Does the user say something is not working?", "Does the utterance contain a greeting?"]
  states:
    - {state: "hi, how many days till I get my money back", answers: [true, true, false, true]}
    - {state: "the refund button does nothing", answers: [false, true, true, false]}
    - {state: "Morning! Site's down, how long to fix it?", answers: [true, false, true, true]}
    - {state: "how long is delivery", answers: [true, false, false, false]}
    - {state: "hello there, how much is the annual plan", answers: [false, false, false, true]}
    - {state: "app won't open, reimburse me", answers: [false, true, true, false]}
- language: en
  questions:
    - {ask: "Rate the book review.", levels: ["1 star", "2 stars", "3 stars", "4 stars", "5 stars"]}
    - "Would the reviewer recommend the book?"
  states:
    - {state: "The covers are too far apart. Everything between them is an insult to trees.", answers: [0, false]}
    - {state: "A promising first chapter, then a long, rather dull stroll to nowhere.", answers: [1, false]}
    - {state: "Half of it works and half doesn't. Perfectly average.", answers: [2, null]}
    - {state: "A little baggy in the middle, but good company and worth your weekend.", answers: [3, true]}
    - {state: "I missed my stop, my dinner and a night's sleep, and regret nothing. A masterpiece.", answers: [4, true]}
- language: en
  questions: ["is the marsh tapper nocturnal", "do both parents incubate the eggs", "does the marsh tapper migrate"]
  states:
    - {state: "The marsh tapper is a small wading bird that feeds after dark and roosts by day. It stays on its territory all year. The female alone sits on the clutch, while the male brings food.", answers: [true, false, false]}
    - {state: "The marsh tapper is a small wading bird that feeds by day and roosts after dark. It flies 3,000 km south each autumn. The female and male take turns on the clutch.", answers: [false, true, true]}
    - {state: "Active only at night, the marsh tapper breeds in Siberia and winters in India. Unusually, incubation is left entirely to the male.", answers: [true, false, true]}
    - {state: "Unlike its nocturnal, migratory relatives, the marsh tapper is a diurnal resident. Incubation is shared between the sexes.", answers: [false, true, false]}
- language: id
  questions:
    - {ask: "Apa maksud pengguna?", options: {pasang_alarm: "", hapus_alarm: "", cek_alarm: "", putar_musik: "", cuaca: "", atur_lampu: "", lainnya: ""}}
  states:
    - {state: "bangunin aku jam lima subuh", answers: [pasang_alarm]}
    - {state: "besok libur, alarmnya ga usah", answers: [hapus_alarm]}
    - {state: "alarm saya disetel jam berapa saja", answers: [cek_alarm]}
    - {state: "perlu bawa payung nggak sore ini", answers: [cuaca]}
    - {state: "kamar kegelapan nih, terangin dikit", answers: [atur_lampu]}
    - {state: "dua belas kali tujuh berapa", answers: [lainnya]}
- language: id
  questions:
    - {ask: "Seberapa lengkap jawaban itu?", levels: ["Tidak menjawab sama sekali", "Menjawab sebagian", "Menjawab semuanya"]}
    - "Apakah ada bagian pertanyaan yang belum terjawab?"
  states:
    - {state: {pertanyaan: "Berapa harga tiketnya dan jam berapa buka?", jawaban: "Rp25.000, buka pukul 08.00."}, answers: [2, false]}
    - {state: {pertanyaan: "Berapa harga tiketnya dan jam berapa buka?", jawaban: "Tiketnya Rp25.000 per orang, Kak."}, answers: [1, true]}
    - {state: {pertanyaan: "Berapa harga tiketnya dan jam berapa buka?", jawaban: "Kebun binatang kami punya banyak satwa menarik."}, answers: [0, true]}
    - {state: {pertanyaan: "Parkirnya di mana?", jawaban: "Di belakang gerbang timur."}, answers: [2, false]}
- language: en
  questions: ["Applications close on 15 March 2026, inclusive. Was this one on time?", "Was it sent by post?"]
  states:
    - {state: {received: "2026-03-15", via: "web form"}, answers: [true, false]}
    - {state: {received: "2026-03-16", via: "post"}, answers: [false, true]}
    - {state: "The application arrived by post on 28 February 2026.", answers: [true, true]}
    - {state: "Emailed on 2 April 2026, with apologies for not posting it.", answers: [false, false]}
    - {state: {received: "2025-12-20", via: "postal mail"}, answers: [true, true]}
- language: id
  questions:
    - {ask: "Seberapa marah pelanggan ini?", levels: ["Tenang", "Agak kesal", "Sangat marah"]}
    - "Apakah pelanggan mengancam akan melapor atau memviralkan?"
  states:
    - {state: "Siang Kak, ukurannya kekecilan, boleh ditukar? Terima kasih.", answers: [0, false]}
    - {state: "Hmm, telat lagi ya. Agak sebel sih, tolong dicek.", answers: [1, false]}
    - {state: "PENIPU!!! Balikin duit gue atau gue viralin toko lo!", answers: [2, true]}
    - {state: "Pelayanan paling bobrok! Muak saya, kerja kalian apa sih?!", answers: [2, false]}
    - {state: "Keterlaluan! Saya sudah habis sabar, besok saya adukan kalian ke polisi!", answers: [2, true]}
- language: id
  questions:
    - {ask: "Berapa yang akhirnya dibayar?", options: {"Rp50.000": "", "Rp80.000": "", "Rp100.000": "", "tidak disebutkan": ""}}
  states:
    - {state: "Harganya seratus ribu, kutawar dan dapat delapan puluh ribu.", answers: ["Rp80.000"]}
    - {state: "Kasih uang 100rb, kembaliannya 50rb.", answers: ["Rp50.000"]}
    - {state: "Kupon Rp50.000 ditolak, jadi saya bayar penuh Rp100.000.", answers: ["Rp100.000"]}
    - {state: "Sudah kubayar tunai tadi pagi.", answers: ["tidak disebutkan"]}
- language: en
  questions: ["Did the build succeed?", "Were there no warnings?", "Did it run on the main branch?", "Did it take more than five minutes?"]
  states:
    - {state: {branch: "main", result: "success", warnings: 0, seconds: 140}, answers: [true, true, true, false]}
    - {state: {branch: "fix/login", result: "failed", warnings: 3, seconds: 610}, answers: [false, false, false, true]}
    - {state: {branch: "main", result: "cancelled", warnings: 1, seconds: 20}, answers: [false, false, true, false]}
    - {state: "The release branch built cleanly in twelve minutes, without a single warning.", answers: [true, true, false, true]}
- language: en
  questions:
    - {ask: "Which section does this story belong in?", options: {world: "International affairs", sport: "", business: "Companies and markets", science: "Research and technology", arts: ""}}
  states:
    - {state: "Boot maker's shares tumble after weak quarterly sales", answers: [business]}
    - {state: "Late header sends Rovers into the final", answers: [sport]}
    - {state: "Envoys sign ceasefire after border talks", answers: [world]}
    - {state: "Telescope spots water vapour on a distant world", answers: [science]}
    - {state: "New opera about a boxer opens to a full house", answers: [arts]}
- language: id
  questions: ["Apakah argumen pemanggilan alat sesuai dengan permintaan?", "Apakah alat ini memindahkan uang?"]
  states:
    - {state: {permintaan: "kirim 250rb ke Dina", panggilan: {alat: "transfer", ke: "Dina", jumlah: 250000}}, answers: [true, true]}
    - {state: {permintaan: "kirim 250rb ke Dina", panggilan: {alat: "transfer", ke: "Dina", jumlah: 2500000}}, answers: [false, true]}
    - {state: {permintaan: "lihat mutasi bulan Juni", panggilan: {alat: "lihat_mutasi", bulan: "Juni"}}, answers: [true, false]}
    - {state: {permintaan: "lihat mutasi bulan Juni", panggilan: {alat: "lihat_mutasi", bulan: "Juli"}}, answers: [false, false]}
    - {state: {permintaan: "transfer 1,5 juta ke Bayu", panggilan: {alat: "transfer", ke: "Bayu", jumlah: 1500000}}, answers: [true, true]}
- language: en
  questions:
    - {ask: "If text_a is true, is text_b true?", options: {"yes": "It must be", maybe: "It might or might not be", "no": "It cannot be"}}
  states:
    - {state: {text_a: "The abbey, founded by a Norman widow, was destroyed by fire in 1410.", text_b: "A woman founded the abbey."}, answers: ["yes"]}
    - {state: {text_a: "The abbey, founded by a Norman widow, was destroyed by fire in 1410.", text_b: "Lightning caused the fire."}, answers: [maybe]}
    - {state: {text_a: "The abbey, founded by a Norman widow, was destroyed by fire in 1410.", text_b: "The abbey has never been damaged."}, answers: ["no"]}
    - {state: {text_a: "Two boys are kicking a ball on the beach.", text_b: "The boys are brothers."}, answers: [maybe]}
    - {state: {text_a: "Two boys are kicking a ball on the beach.", text_b: "The boys are not asleep."}, answers: ["yes"]}
    - {state: {text_a: "Two boys are kicking a ball on the beach.", text_b: "The beach is deserted."}, answers: ["no"]}
- language: id
  questions: ["Apakah Raka sudah membayar?", "Apakah Raka tidak hadir?", "Apakah teks menyebut pekerjaan Raka?"]
  states:
    - {state: "Raka, seorang montir, hadir di rapat tetapi belum membayar iuran.", answers: [false, false, true]}
    - {state: "Raka absen, tapi iurannya udah lunas.", answers: [true, true, false]}
    - {state: "Sinta sudah membayar. Raka belum, datang pun tidak.", answers: [false, true, false]}
    - {state: "Raka datang sepulang bekerja sebagai guru dan langsung melunasi iuran.", answers: [true, false, true]}
    - {state: "Raka datang dan berjanji akan membayar besok.", answers: [false, false, false]}
- language: en
  questions:
    - {ask: "What should happen to this expense claim? Under $50: approve. $50 to $500: manager review. Over $500: finance review. Any claim without a receipt is rejected.", options: {approve: "", manager_review: "", finance_review: "", reject: ""}}
  states:
    - {state: "Taxi, $32, receipt attached.", answers: [approve]}
    - {state: "Taxi, $32, I lost the receipt.", answers: [reject]}
    - {state: {item: "monitor", usd: 289, receipt: true}, answers: [manager_review]}
    - {state: {item: "flight", usd: 1240, receipt: true}, answers: [finance_review]}
    - {state: {item: "hotel", usd: 700, receipt: false}, answers: [reject]}
    - {state: "Lunch, $50.00, with receipt.", answers: [manager_review]}
- language: id
  questions: ["Apakah dokumen mendukung klaim tersebut?", "Apakah dokumen membantah klaim tersebut?"]
  states:
    - {state: {dokumen: "Puskesmas melayani pasien Senin sampai Sabtu; hari Minggu tutup.", klaim: "Puskesmas buka pada hari Rabu."}, answers: [true, false]}
    - {state: {dokumen: "Puskesmas melayani pasien Senin sampai Sabtu; hari Minggu tutup.", klaim: "Puskesmas buka setiap hari."}, answers: [false, true]}
    - {state: {dokumen: "Puskesmas melayani pasien Senin sampai Sabtu; hari Minggu tutup.", klaim: "Puskesmas punya dokter gigi."}, answers: [false, false]}
    - {state: {dokumen: "Panen tahun ini 40 ton, tahun lalu 55 ton.", klaim: "Hasil panen menurun."}, answers: [true, false]}
    - {state: {dokumen: "Panen tahun ini 55 ton, tahun lalu 40 ton.", klaim: "Hasil panen menurun."}, answers: [false, true]}
- language: mixed
  questions:
    - {ask: "Is the review positive, negative or neutral?", options: {positive: "", negative: "", neutral: ""}}
    - "Does the review talk about food?"
  states:
    - {state: "La comida estaba riquísima.", answers: [positive, true]}
    - {state: "Chambre sale et personnel désagréable.", answers: [negative, false]}
    - {state: "Das Frühstück wird um sieben serviert.", answers: [neutral, true]}
    - {state: "Panganane ora enak blas, asin banget.", answers: [negative, true]}
    - {state: "Adorei a vista do quarto!", answers: [positive, false]}
- language: en
  questions: ["Is this email a phishing attempt?", "Does it ask the reader to do something?"]
  states:
    - {state: "Your mailbox will be DELETED in 1 hour. Reply with your password to keep it.", answers: [true, true]}
    - {state: "Your password was changed as you requested. No action is needed.", answers: [false, false]}
    - {state: "Jo, please bring the projector to room 2.", answers: [false, true]}
    - {state: "Dear costumer, a tax refund awaits. Send card number and PIN to recieve.", answers: [true, true]}
    - {state: "FYI the phishing workshop went well yesterday.", answers: [false, false]}
- language: id
  questions: ["Apakah Wiratma lahir di Solo?", "Apakah ia menamatkan kuliahnya?", "Apakah novelnya terbit semasa ia hidup?"]
  states:
    - {state: "Wiratma (1921–1978) adalah sastrawan kelahiran Solo yang besar di Malang. Ia kuliah hukum, tetapi berhenti pada tahun kedua. Novel tunggalnya terbit pada 1965.", answers: [true, false, true]}
    - {state: "Wiratma (1921–1978) adalah sastrawan kelahiran Malang yang besar di Solo. Ia meraih gelar sarjana hukum pada 1950. Novel tunggalnya terbit pada 1983.", answers: [false, true, false]}
    - {state: "Lahir di Solo, Wiratma lulus dari fakultas sastra dengan pujian. Novel tunggalnya diterbitkan secara anumerta.", answers: [true, true, false]}
    - {state: "Wiratma lahir di Padang dan wafat di Solo. Meski putus kuliah, ia menjadi penulis ternama dan menghadiri sendiri peluncuran novelnya.", answers: [false, false, true]}
- language: en
  questions:
    - {ask: "Assign an incident priority.", options: {P1: "Outage for all customers or data loss", P2: "A feature fails for some customers", P3: "Cosmetic defect", P4: "Question, no defect"}}
  states:
    - {state: "URGENT!!! The footer has a typo!!!", answers: [P3]}
    - {state: "Small heads-up: last night's job wiped the orders table and there's no backup.", answers: [P1]}
    - {state: "Customers on older iPads can't upload photos.", answers: [P2]}
    - {state: "Where can I read about your outage history?", answers: [P4]}
    - {state: "Every request in every region returns 503.", answers: [P1]}
- language: id
  questions: ["Is the user asking for a recommendation?", "Apakah pesan menyebut jumlah orang?", "Is it about a room?"]
  states:
    - {state: "kamar yg cocok buat berempat yang mana ya", answers: [true, true, true]}
    - {state: "ada saran tempat makan dekat sini?", answers: [true, false, false]}
    - {state: "AC kamar 204 bocor", answers: [false, false, true]}
    - {state: "pesan jemputan bandara untuk tiga orang", answers: [false, true, false]}
- language: en
  questions: ["Does the policy permit this?"]
  states:
    - {state: {policy: "No animals in the building other than guide dogs.", request: "A blind visitor brings her guide dog."}, answers: [true]}
    - {state: {policy: "No animals in the building other than guide dogs.", request: "A visitor brings a very quiet pet dog."}, answers: [false]}
    - {state: {policy: "Contractors may not access production unless an employee supervises.", request: "A contractor wants to log in to production alone."}, answers: [false]}
    - {state: {policy: "Contractors may not access production unless an employee supervises.", request: "A contractor logs in to production while a staff engineer oversees."}, answers: [true]}
    - {state: {policy: "Attachments may be up to 25 MB.", request: "Attach a 900 KB photo."}, answers: [true]}
    - {state: {policy: "Attachments may be up to 25 MB.", request: "Attach a 2 GB video."}, answers: [false]}
