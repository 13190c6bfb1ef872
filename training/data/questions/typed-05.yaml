# Model-written and model-labelled.
- language: en
  questions: ["Did the home team win?", "Was anyone sent off?", "Did the away team fail to score?"]
  states:
    - {state: "Hosts Ashby beat Colne 2-0 in a match without a single card.", answers: [true, false, true]}
    - {state: "Ashby lost 1-3 at home to Colne after their keeper saw red.", answers: [false, true, false]}
    - {state: {home_goals: 0, away_goals: 0, red_cards: 1}, answers: [false, true, true]}
    - {state: {home_goals: 4, away_goals: 2, red_cards: 0}, answers: [true, false, false]}
- language: id
  questions:
    - {ask: "Sentimen ulasan aplikasi ini?", options: {positif: "Pengguna puas", netral: "Tidak memuji dan tidak mengeluh", negatif: "Pengguna tidak puas"}}
    - "Apakah ulasan menyinggung iklan?"
  states:
    - {state: "dulu bagus, sekarang isinya iklan doang. uninstall", answers: [negatif, true]}
    - {state: "ringan, ga ada iklan, ga ribet. top", answers: [positif, true]}
    - {state: "baru instal, belum dicoba", answers: [netral, false]}
    - {state: "Bintang lima biar dibaca: aplikasinya eror terus, payah!", answers: [negatif, false]}
    - {state: "Sangat membantu pembukuan warung saya.", answers: [positif, false]}
    - {state: "saya tahu aplikasi ini dari iklan di tv", answers: [netral, true]}
- language: en
  questions: ["Can this customer rent the car?", "Would the rental go against the policy?"]
  states:
    - {state: {policy: "Drivers must be 25 or older and have held a licence for 2 years. Military personnel are exempt from the age limit.", request: "Teacher, 31, licensed for ten years."}, answers: [true, false]}
    - {state: {policy: "Drivers must be 25 or older and have held a licence for 2 years. Military personnel are exempt from the age limit.", request: "Student, 22, licensed for four years."}, answers: [false, true]}
    - {state: {policy: "Drivers must be 25 or older and have held a licence for 2 years. Military personnel are exempt from the age limit.", request: "Army corporal, 22, licensed for four years."}, answers: [true, false]}
    - {state: {policy: "Drivers must be 25 or older and have held a licence for 2 years. Military personnel are exempt from the age limit.", request: "Army corporal, 27, licensed for eight months."}, answers: [false, true]}
- language: id
  questions:
    - {ask: "Bagaimana kalimat B jika kalimat A benar?", options: {mengikuti: "B pasti benar", bertentangan: "B pasti salah", netral: "B belum tentu"}}
  states:
    - {state: {kalimat_a: "Universitas itu didirikan pada 1963 sebagai sekolah swasta, lalu dinegerikan pada 2010.", kalimat_b: "Sejak awal universitas itu berstatus negeri."}, answers: [bertentangan]}
    - {state: {kalimat_a: "Universitas itu didirikan pada 1963 sebagai sekolah swasta, lalu dinegerikan pada 2010.", kalimat_b: "Status universitas itu pernah berubah."}, answers: [mengikuti]}
    - {state: {kalimat_a: "Universitas itu didirikan pada 1963 sebagai sekolah swasta, lalu dinegerikan pada 2010.", kalimat_b: "Mahasiswanya bertambah setelah 2010."}, answers: [netral]}
    - {state: {kalimat_a: "Selain bermain film, Larasati juga dikenal sebagai pelukis.", kalimat_b: "Larasati adalah pemain film."}, answers: [mengikuti]}
    - {state: {kalimat_a: "Selain bermain film, Larasati juga dikenal sebagai pelukis.", kalimat_b: "Larasati lebih suka melukis daripada bermain film."}, answers: [netral]}
    - {state: {kalimat_a: "Selain bermain film, Larasati juga dikenal sebagai pelukis.", kalimat_b: "Larasati tidak pernah berakting."}, answers: [bertentangan]}
- language: en
  questions: ["Is the speaker agreeing or saying yes?", "Is the speaker saying they don't know?", "Does the speaker mention a date or day?"]
  states:
    - {state: "yep, Friday works", answers: [true, false, true]}
    - {state: "no idea, sorry", answers: [false, true, false]}
    - {state: "nope, not on the 14th", answers: [false, false, true]}
    - {state: "sure thing, go ahead", answers: [true, false, false]}
    - {state: "I'm not sure yet whether I'm around on Monday", answers: [false, true, true]}
- language: en
  questions:
    - {ask: "How satisfied is the diner?", levels: ["Very dissatisfied", "Dissatisfied", "Neither", "Satisfied", "Delighted"]}
    - "Is the service mentioned?"
  states:
    - {state: "Raw chicken, a waiter who laughed at us, and a night in the bathroom. Never again.", answers: [0, true]}
    - {state: "Pasta was a bit bland for the price.", answers: [1, false]}
    - {state: "Food okay, staff okay. It's a place that exists.", answers: [2, true]}
    - {state: "Good pizza, decent wine. We'd go back.", answers: [3, false]}
    - {state: "Meal of a lifetime, and our server was pure magic!", answers: [4, true]}
- language: en
  questions: ["Is the bridge open to cars?", "Is the present bridge the original one?", "Do you have to pay to cross?"]
  states:
    - {state: "Skelder Bridge, built in 1820, was swept away in 1907 and replaced by the current iron span. It carries a two-lane road. Tolls were abolished in 1960.", answers: [true, false, false]}
    - {state: "Skelder Bridge, built in 1820, survived the flood of 1907 and still stands. It is now restricted to pedestrians, who pay a 50p toll.", answers: [false, true, true]}
    - {state: "The first and only bridge on the site, Skelder Bridge carries some 9,000 cars a day. A toll is collected from all users.", answers: [true, true, true]}
    - {state: "Today's Skelder Bridge is the third on the site. Motor traffic has been barred since 1999, and crossing is free.", answers: [false, false, false]}
- language: en
  questions:
    - {ask: "What does the shopper want?", options: {track_order: "Learn where an order is", cancel_order: "Stop an order before it comes", return_item: "Send back for money", exchange_item: "Swap for another", refund_status: "Chase a refund already agreed", product_question: "Ask before buying"}}
  states:
    - {state: "Boots pinch. Could I have a 9 instead?", answers: [exchange_item]}
    - {state: "You got my return last week, so where's the money?", answers: [refund_status]}
    - {state: "Clicked buy by mistake, please don't ship it", answers: [cancel_order]}
    - {state: "I don't want to cancel, only to know where it's got to", answers: [track_order]}
    - {state: "Don't want a replacement. Take it back and repay me.", answers: [return_item]}
    - {state: "Before I order: are these waterproof?", answers: [product_question]}
- language: id
  questions: ["Apakah jawaban nyambung dengan pertanyaannya?", "Apakah jawaban menyebut angka atau jumlah?"]
  states:
    - {state: {tanya: "Berapa lama ke Bogor naik kereta?", jawab: "Kira-kira 1 jam."}, answers: [true, true]}
    - {state: {tanya: "Berapa lama ke Bogor naik kereta?", jawab: "Bogor punya 6 kecamatan."}, answers: [false, true]}
    - {state: {tanya: "Kenapa kuenya bantat?", jawab: "Adonannya kelamaan diaduk."}, answers: [true, false]}
    - {state: {tanya: "Kenapa kuenya bantat?", jawab: "Kue cocok untuk hadiah ulang tahun."}, answers: [false, false]}
- language: id
  questions: ["Voucer berlaku 1–15 Agustus 2026 dan hanya untuk pengguna baru. Bisakah voucer dipakai?", "Apakah pembelinya pengguna lama?"]
  states:
    - {state: {tanggal: "10 Agustus 2026", pengguna: "baru"}, answers: [true, false]}
    - {state: {tanggal: "17 Agustus 2026", pengguna: "baru"}, answers: [false, false]}
    - {state: {tanggal: "5 Agustus 2026", pengguna: "pelanggan sejak 2021"}, answers: [false, true]}
    - {state: "Baru daftar hari ini, 15/08/2026, mau belanja pertama kali.", answers: [true, false]}
    - {state: "Udah langganan 3 tahun, mau pakai tanggal 30 Juli 2026.", answers: [false, true]}
- language: en
  questions:
    - {ask: "Rate the alert's severity: disk use below 70% is ok, 70 to 89% is a warning, 90% or more is critical.", levels: ["ok", "warning", "critical"]}
    - "Is this a production machine?"
  states:
    - {state: {env: "production", disk_used: "42%"}, answers: [0, true]}
    - {state: {env: "staging", disk_used: "96%"}, answers: [2, false]}
    - {state: "The prod database disk is three quarters full.", answers: [1, true]}
    - {state: {env: "dev", disk_used: "89%"}, answers: [1, false]}
    - {state: "Production web server: disk at 90%.", answers: [2, true]}
- language: id
  questions:
    - {ask: "Metode pembayaran apa yang dipakai?", options: {tunai: "", kartu: "Debit atau kredit", qris: "", transfer: ""}}
  states:
    - {state: "QRIS-nya eror, jadi aku bayar cash.", answers: [tunai]}
    - {state: "ga bawa uang tunai, untung bisa gesek debit", answers: [kartu]}
    - {state: "Sudah saya kirim ke rekening Ibu lewat ATM.", answers: [transfer]}
    - {state: "Biasanya transfer, tapi tadi scan kode QR di kasir.", answers: [qris]}
- language: en
  questions: ["Is a required argument missing from the call?", "Does the call use a tool from the list?"]
  states:
    - {state: {tools: ["book_table(date, guests)"], call: {name: "book_table", args: {date: "2026-05-02", guests: 4}}}, answers: [false, true]}
    - {state: {tools: ["book_table(date, guests)"], call: {name: "book_table", args: {date: "2026-05-02"}}}, answers: [true, true]}
    - {state: {tools: ["book_table(date, guests)"], call: {name: "order_taxi", args: {to: "home"}}}, answers: [null, false]}
    - {state: {tools: ["translate(text, target)", "define(word)"], call: {name: "translate", args: {target: "fr"}}}, answers: [true, true]}
    - {state: {tools: ["translate(text, target)", "define(word)"], call: {name: "define", args: {word: "ebb"}}}, answers: [false, true]}
    - {state: {tools: ["translate(text, target)", "define(word)"], call: {name: "spell", args: {word: "ebb"}}}, answers: [null, false]}
- language: id
  questions: ["Apakah rumah itu disewakan?", "Apakah ada garasi?", "Apakah kamar tidurnya paling sedikit tiga?", "Is it described as flood-free?"]
  states:
    - {state: "Dijual rumah 4 kamar tidur, garasi luas, bebas banjir.", answers: [false, true, true, true]}
    - {state: "Dikontrakkan rumah 2 kamar tidur, 3 kamar mandi, tanpa garasi.", answers: [true, false, false, false]}
    - {state: "Disewakan tahunan, tiga kamar tidur, nggak pernah kebanjiran.", answers: [true, false, true, true]}
    - {state: "Jual cepat, tidak disewakan. Satu kamar tidur plus garasi.", answers: [false, true, false, false]}
- language: en
  questions:
    - {ask: "What type of answer does the question call for?", options: {person: "", place: "", number: "", date: "", reason: "", definition: ""}}
  states:
    - {state: "Which sculptor carved the fountain?", answers: [person]}
    - {state: "In what town was the painter born?", answers: [place]}
    - {state: "How many moons has Mars?", answers: [number]}
    - {state: "What makes bread go stale?", answers: [reason]}
    - {state: "What is an isthmus?", answers: [definition]}
    - {state: "When did the canal open?", answers: [date]}
- language: id
  questions: ["Apakah bahasa itu terancam punah?", "Apakah bahasa itu punya aksara sendiri?", "Apakah bahasa itu diajarkan di sekolah?"]
  states:
    - {state: "Bahasa Lomaru kini hanya dituturkan sekitar 40 orang lanjut usia dan dikhawatirkan segera lenyap. Bahasa ini tidak pernah memiliki tulisan dan tidak masuk kurikulum.", answers: [true, false, false]}
    - {state: "Bahasa Lomaru dituturkan dua juta orang dan jumlahnya terus bertambah. Bahasa ini ditulis dengan aksara khasnya dan menjadi mata pelajaran wajib di SD.", answers: [false, true, true]}
    - {state: "Karena penuturnya nyaris habis, bahasa Lomaru mulai dijadikan muatan lokal di SMP. Penulisannya meminjam huruf Latin sebab tidak ada aksara asli.", answers: [true, false, true]}
    - {state: "Walau tidak dipelajari di sekolah, bahasa Lomaru tergolong aman dan dipakai semua generasi. Aksara Lomaru yang unik masih tampak di papan nama jalan.", answers: [false, true, false]}
- language: en
  questions: ["Does the evidence back up the statement?"]
  states:
    - {state: {evidence: "In the trial, some participants slept better on the drug.", statement: "Everyone in the trial slept better."}, answers: [false]}
    - {state: {evidence: "In the trial, some participants slept better on the drug.", statement: "Sleep improved for part of the group."}, answers: [true]}
    - {state: {evidence: "Tarn Ltd was bought by Ovix in 2018.", statement: "Tarn Ltd bought Ovix."}, answers: [false]}
    - {state: {evidence: "Tarn Ltd was bought by Ovix in 2018.", statement: "Ovix made an acquisition before 2020."}, answers: [true]}
- language: id
  questions:
    - {ask: "Tentukan prioritas tiket.", levels: ["Rendah: pertanyaan atau saran", "Sedang: satu orang terganggu", "Tinggi: satu divisi terganggu", "Kritis: seluruh perusahaan terhenti"]}
  states:
    - {state: "Mouse saya mati, Mas.", answers: [1]}
    - {state: "Semua staf keuangan nggak bisa buka aplikasi akuntansi; bagian lain aman.", answers: [2]}
    - {state: "Server pusat tumbang, semua kantor dan pabrik berhenti total.", answers: [3]}
    - {state: "PENTING!!! usul dong wallpaper kantor diganti", answers: [0]}
    - {state: "Pelatihan spreadsheet diadakan kapan ya?", answers: [0]}
- language: en
  questions:
    - {ask: "What is the writer's stance on the bike lanes?", options: {for: "", against: "", none: "No stance is given"}}
  states:
    - {state: "Anyone who opposes these bike lanes hasn't tried cycling here. Build them.", answers: [for]}
    - {state: "I love cycling, but these lanes are a waste of money.", answers: [against]}
    - {state: "The bike lane hearing is on Tuesday.", answers: [none]}
    - {state: "Can't think of one reason not to put the lanes in.", answers: [for]}
    - {state: "Rip them out.", answers: [against]}
- language: id
  questions: ["Is the user asking whether something is available?", "Apakah pembeli menawar harga?", "Apakah pembeli menyebut warna?", "Apakah pembeli menanyakan pengiriman?"]
  states:
    - {state: "yg item ready gan? bisa dikirim hari ini?", answers: [true, false, true, true]}
    - {state: "80rb aja ya sis, angkut nih", answers: [false, true, false, false]}
    - {state: "Yang merah masih ada? Boleh kurang harganya?", answers: [true, true, true, false]}
    - {state: "kirim ke Ambon pakai kurir apa", answers: [false, false, false, true]}
- language: en
  questions: ["A password needs at least 8 characters and a digit. Is this one acceptable?", "Does it lack a digit?"]
  states:
    - {state: {length: 12, digits: 2}, answers: [true, false]}
    - {state: {length: 6, digits: 3}, answers: [false, false]}
    - {state: "Twenty characters, all of them letters.", answers: [false, true]}
    - {state: "Exactly eight characters, ending in a 7.", answers: [true, false]}
    - {state: {length: 5, digits: 0}, answers: [false, true]}
- language: mixed
  questions: ["Is the text written in Indonesian?", "Apakah teks ini berupa pertanyaan?"]
  states:
    - {state: "Do you speak Indonesian?", answers: [false, true]}
    - {state: "Saya sedang belajar bahasa Inggris.", answers: [true, false]}
    - {state: "lu udah makan belom", answers: [true, true]}
    - {state: "Ik woon in Utrecht.", answers: [false, false]}
    - {state: "Saan ka pupunta?", answers: [false, true]}
- language: en
  questions: ["Does the candidate know Python?", "Has the candidate managed people?", "Is the candidate unwilling to relocate?"]
  states:
    - {state: "Six years writing Python; led a team of five; happy to move anywhere.", answers: [true, true, false]}
    - {state: "Java only, never touched Python. No direct reports so far. Won't move from Cork.", answers: [false, false, true]}
    - {state: {skills: ["SQL", "Python"], people_managed: 0, will_relocate: false}, answers: [true, false, true]}
    - {state: {skills: ["Excel"], people_managed: 12, will_relocate: true}, answers: [false, true, false]}
- language: id
  questions:
    - {ask: "Laporan warga ini untuk dinas mana?", options: {pekerjaan_umum: "Jalan dan jembatan", kebersihan: "Sampah", kependudukan: "KTP, KK, akta", pendidikan: "Sekolah", kesehatan: "Puskesmas dan wabah"}}
  states:
    - {state: "Aspal depan sekolah bolong gede, udah banyak yang jatuh.", answers: [pekerjaan_umum]}
    - {state: "Sampah di samping puskesmas seminggu tak diangkut.", answers: [kebersihan]}
    - {state: "Nama anak saya salah ketik di akta lahir.", answers: [kependudukan]}
    - {state: "Guru di SD kami cuma dua untuk enam kelas.", answers: [pendidikan]}
    - {state: "5 warga kena DBD, minta fogging", answers: [kesehatan]}
- language: en
  questions:
    - {ask: "Grade the student's answer against the key.", options: {correct: "", partly_correct: "", wrong: ""}}
  states:
    - {state: {key: "Hydrogen and oxygen", student: "oxygen plus hydrogen"}, answers: [correct]}
    - {state: {key: "Hydrogen and oxygen", student: "oxygen"}, answers: [partly_correct]}
    - {state: {key: "Hydrogen and oxygen", student: "carbon"}, answers: [wrong]}
    - {state: {key: "0.5", student: "one half"}, answers: [correct]}
    - {state: {key: "It expands", student: "It doesn't expand"}, answers: [wrong]}
