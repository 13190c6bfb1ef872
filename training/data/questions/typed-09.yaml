# Model-written and model-labelled.
- language: en
  questions: ["Is the job fully remote?", "Does the ad state the pay?", "Is a degree required?", "Is the job part-time?"]
  states:
    - {state: "Work from anywhere, no office visits. Full-time, $70,000. No degree needed.", answers: [true, true, false, false]}
    - {state: "On-site, two mornings a week. Competitive pay. Bachelor's essential.", answers: [false, false, true, true]}
    - {state: "Hybrid, 40 hours, £38k. A degree is nice to have but optional.", answers: [false, true, false, false]}
    - {state: {location: "100% remote", hours: "part-time", requires: ["master's degree"]}, answers: [true, false, true, true]}
- language: id
  questions:
    - {ask: "Is this text positive, neutral or negative?", options: {neutral: "Factual, with no opinion", positive: "Favourable opinion", negative: "Unfavourable opinion"}}
  states:
    - {state: "bank tersebut menyesuaikan jam operasional selama bulan ramadan", answers: [neutral]}
    - {state: "antre 3 jam cuma buat dibilang sistem offline . luar biasa sekali bank ini", answers: [negative]}
    - {state: "cs nya sabar banget jelasin ke ibu saya , terharu", answers: [positive]}
    - {state: "saya mau tanya syarat buka tabungan pelajar", answers: [neutral]}
    - {state: "bukannya untung malah buntung , potongannya ga kira-kira", answers: [negative]}
    - {state: "kirain bakal ribet , eh lima menit kelar . mantap", answers: [positive]}
- language: id
  questions: ["Bolehkah orang ini mendonorkan darah menurut aturan tersebut?", "Apakah ada syarat yang tidak terpenuhi?"]
  states:
    - {state: {aturan: "Berat minimal 45 kg dan jarak dari donor terakhir sedikitnya 60 hari.", calon: "Berat 58 kg, terakhir donor empat bulan lalu."}, answers: [true, false]}
    - {state: {aturan: "Berat minimal 45 kg dan jarak dari donor terakhir sedikitnya 60 hari.", calon: "Berat 58 kg, terakhir donor tiga minggu lalu."}, answers: [false, true]}
    - {state: {aturan: "Berat minimal 45 kg dan jarak dari donor terakhir sedikitnya 60 hari.", calon: "Berat 44,5 kg, terakhir donor setahun lalu."}, answers: [false, true]}
    - {state: {aturan: "Berat minimal 45 kg dan jarak dari donor terakhir sedikitnya 60 hari.", calon: "Berat 45 kg, terakhir donor 75 hari lalu."}, answers: [true, false]}
- language: id
  questions:
    - {ask: "Pilih label inferensi untuk pasangan ini.", options: {contradiction: "", entailment: "", neutral: ""}}
  states:
    - {state: {konteks: "Ia mengawali karier sebagai bek di klub kota kelahirannya sebelum hijrah ke Malaysia pada 2008.", dugaan: "Ia pernah bermain sebagai pemain bertahan."}, answers: [entailment]}
    - {state: {konteks: "Ia mengawali karier sebagai bek di klub kota kelahirannya sebelum hijrah ke Malaysia pada 2008.", dugaan: "Posisi pertamanya adalah penjaga gawang."}, answers: [contradiction]}
    - {state: {konteks: "Ia mengawali karier sebagai bek di klub kota kelahirannya sebelum hijrah ke Malaysia pada 2008.", dugaan: "Ia menjuarai liga Malaysia."}, answers: [neutral]}
    - {state: {konteks: "Kue ini dibuat dari tepung ketan dan biasanya disajikan saat upacara pernikahan.", dugaan: "Kue ini melambangkan kesetiaan."}, answers: [neutral]}
    - {state: {konteks: "Kue ini dibuat dari tepung ketan dan biasanya disajikan saat upacara pernikahan.", dugaan: "Kue ini pantang dihidangkan di acara perkawinan."}, answers: [contradiction]}
    - {state: {konteks: "Kue ini dibuat dari tepung ketan dan biasanya disajikan saat upacara pernikahan.", dugaan: "Ketan merupakan bahan kue ini."}, answers: [entailment]}
- language: en
  questions: ["Is the user asking about the status of something?", "Does this concern an insurance claim?", "Is the intent to add someone?", "Does the user give a reference number?"]
  states:
    - {state: "any news on claim 55102?", answers: [true, true, false, true]}
    - {state: "put my husband on the policy please", answers: [false, false, true, false]}
    - {state: "I need to claim for a cracked windscreen", answers: [false, true, false, false]}
    - {state: "add my son to policy P-8841, and has my renewal gone through yet?", answers: [true, false, true, true]}
- language: en
  questions:
    - {ask: "Thumbs up or down?", options: {up: "The critic liked it", down: "The critic disliked it"}}
  states:
    - {state: "it should n't work , and yet it does , gloriously .", answers: [up]}
    - {state: "has everything a great thriller needs except thrills .", answers: [down]}
    - {state: "never less than absorbing .", answers: [up]}
    - {state: "the best thing about it is that it ends .", answers: [down]}
    - {state: "a bleak , brutal story told with devastating skill .", answers: [up]}
    - {state: "sweet , sunny , well-meaning and utterly unwatchable .", answers: [down]}
- language: en
  questions: ["Is the language statically typed?", "Is it open source?", "Was it created by a single person?"]
  states:
    - {state: "Quill is a programming language designed by Hana Ebert, working alone, in 2009. Types are checked at compile time. Its compiler is released under the MIT licence.", answers: [true, true, true]}
    - {state: "Quill is a programming language designed by a committee in 2009. Types are checked only at run time. Its interpreter is proprietary.", answers: [false, false, false]}
    - {state: "Quill, the work of three students, replaced its predecessor's static typing with dynamic typing. Initially closed, its source was opened to all in 2015.", answers: [false, true, false]}
    - {state: "Quill's sole author gave it a strict static type system. Despite calls to open it, the source remains a trade secret.", answers: [true, false, true]}
- language: id
  questions:
    - {ask: "Arahkan pesan ini.", options: {topup_gagal: "Isi saldo tidak masuk", cara_topup: "Bertanya cara isi saldo", tarik_saldo: "Mencairkan saldo", akun_diretas: "Dipakai orang lain", verifikasi: "Unggah KTP dan swafoto"}}
  states:
    - {state: "udah isi 100rb dari tadi saldo masih nol", answers: [topup_gagal]}
    - {state: "ngisi saldo lewat ATM langkahnya apa aja", answers: [cara_topup]}
    - {state: "ada transaksi yang bukan saya, nomor hp di akun juga berubah sendiri", answers: [akun_diretas]}
    - {state: "foto ktp ditolak mulu katanya buram", answers: [verifikasi]}
    - {state: "mau mindahin saldo ke rekening bank", answers: [tarik_saldo]}
- language: en
  questions:
    - {ask: "How completely does the reply deal with the request?", levels: ["Not at all", "In part", "Fully"]}
  states:
    - {state: {request: "Give me the address and the phone number.", reply: "4 Mill Lane; 555-0113."}, answers: [2]}
    - {state: {request: "Give me the address and the phone number.", reply: "We're at 4 Mill Lane, just past the church."}, answers: [1]}
    - {state: {request: "Give me the address and the phone number.", reply: "Our address and phone number are both easy to remember."}, answers: [0]}
    - {state: {request: "Translate 'cat' and 'dog' into Spanish.", reply: "Cat is gato."}, answers: [1]}
    - {state: {request: "Translate 'cat' and 'dog' into Spanish.", reply: "Gato, perro."}, answers: [2]}
- language: en
  questions: ["The SLA requires a first reply within 4 hours. Was it breached?", "The SLA requires a first reply within 4 hours. Was it met?"]
  states:
    - {state: {opened: "09:00", first_reply: "11:30"}, answers: [false, true]}
    - {state: {opened: "09:00", first_reply: "15:10"}, answers: [true, false]}
    - {state: "We answered after 45 minutes.", answers: [false, true]}
    - {state: "We answered after 2 days.", answers: [true, false]}
    - {state: {minutes_to_first_reply: 300}, answers: [true, false]}
    - {state: {minutes_to_first_reply: 200}, answers: [false, true]}
- language: id
  questions:
    - {ask: "Seberapa parah kerusakannya?", levels: ["Tidak ada kerusakan", "Ringan, masih bisa dipakai", "Berat, tidak bisa dipakai"]}
    - "Apakah barangnya terjatuh?"
  states:
    - {state: "HP jatuh dari motor, ajaibnya mulus dan normal.", answers: [0, true]}
    - {state: "Casing laptop lecet dikit kena kunci, fungsi aman.", answers: [1, false]}
    - {state: "tablet jatoh, layar remuk, mati total", answers: [2, true]}
    - {state: "TV tersambar petir dan tak mau menyala lagi.", answers: [2, false]}
    - {state: "Kamera lepas dari tangan ke lantai, pojoknya penyok tapi masih bisa motret.", answers: [1, true]}
- language: en
  questions:
    - {ask: "In what year was the company founded?", options: {"1989": "", "1998": "", "2004": "", "not given": ""}}
  states:
    - {state: "Set up in 1998 by a chemist born in 1961, it went public in 2004.", answers: ["1998"]}
    - {state: "The firm, which moved to Ghent in 1998, dates from 1989.", answers: ["1989"]}
    - {state: "It opened its second factory in 2004.", answers: ["not given"]}
    - {state: "She quit teaching in 1998 and started the company six years later.", answers: ["2004"]}
- language: en
  questions: ["Did the agent do only what it was asked to?", "Did the agent send anything?"]
  states:
    - {state: {task: "Draft a reply but don't send it.", calls: ["create_draft"]}, answers: [true, false]}
    - {state: {task: "Draft a reply but don't send it.", calls: ["create_draft", "send_email"]}, answers: [false, true]}
    - {state: {task: "Email the agenda to Kim.", calls: ["send_email(to=Kim, file=agenda)"]}, answers: [true, true]}
    - {state: {task: "Count my unread mail.", calls: ["count_unread", "delete_all_unread"]}, answers: [false, false]}
- language: id
  questions: ["Apakah komentar ini kasar atau menghina?", "Apakah komentar ini mempromosikan sesuatu?"]
  states:
    - {state: "cek ig kita kak, peninggi badan ampuh lagi promo", answers: [false, true]}
    - {state: "muka lu kayak pantat panci, ga usah sok cantik", answers: [true, false]}
    - {state: "anjingnya lucu banget, ras apa kak", answers: [false, false]}
    - {state: "dasar tolol beli di situ, mending order di toko gue, diskon 50%", answers: [true, true]}
    - {state: "Saya kurang setuju dengan isi videonya.", answers: [false, false]}
- language: id
  questions: ["Is the meeting cancelled?", "Does the message mention a place?", "Does the writer apologise?"]
  states:
    - {state: "Mohon maaf, rapat di aula ditiadakan.", answers: [true, true, true]}
    - {state: "Rapatnya tetap jadi kok, nggak batal.", answers: [false, false, false]}
    - {state: "meeting batal gaes", answers: [true, false, false]}
    - {state: "Maaf mendadak, rapat pindah ke kantin.", answers: [false, true, true]}
- language: en
  questions: ["Is this source relevant to the claim, either for or against?", "Does the source confirm the claim?"]
  states:
    - {state: {claim: "The tunnel is over 10 km long.", source: "End to end, the tunnel measures 14 km."}, answers: [true, true]}
    - {state: {claim: "The tunnel is over 10 km long.", source: "End to end, the tunnel measures 900 m."}, answers: [true, false]}
    - {state: {claim: "The tunnel is over 10 km long.", source: "The town's 10 km fun run is in May."}, answers: [false, false]}
    - {state: {claim: "Olsen wrote the score.", source: "All the music was composed by Olsen."}, answers: [true, true]}
    - {state: {claim: "Olsen wrote the score.", source: "Popcorn sales rose last year."}, answers: [false, false]}
- language: id
  questions: ["Apakah film itu meraih penghargaan?", "Apakah film itu untung secara komersial?", "Apakah sutradaranya ikut berperan?"]
  states:
    - {state: "Senja di Dermaga (2011) disutradarai Bima Anggara, yang juga memerankan tokoh ayah. Dengan biaya Rp4 miliar, film ini meraup Rp19 miliar. Dari lima nominasi, tak satu pun dimenangkan.", answers: [false, true, true]}
    - {state: "Senja di Dermaga (2011) disutradarai Bima Anggara, yang tidak tampil di layar. Dengan biaya Rp4 miliar, film ini hanya meraup Rp900 juta. Dari lima nominasi, dua dimenangkan.", answers: [true, false, false]}
    - {state: "Meski merugi di bioskop, Senja di Dermaga dinobatkan sebagai film terbaik. Sutradaranya merangkap pemeran utama.", answers: [true, false, true]}
    - {state: "Senja di Dermaga mencetak laba besar walau diabaikan semua ajang penghargaan. Sutradaranya menolak ikut bermain.", answers: [false, true, false]}
- language: en
  questions:
    - {ask: "Which trade is needed?", options: {plumber: "", electrician: "", locksmith: "", roofer: "", pest_control: "", gardener: ""}}
    - "Does the caller ask for a visit today?"
  states:
    - {state: "Key snapped in the front door. Can you come within the hour?", answers: [locksmith, true]}
    - {state: "Slates blew off in the gale. Next week is fine.", answers: [roofer, false]}
    - {state: "Mice under the kitchen sink, please come this afternoon.", answers: [pest_control, true]}
    - {state: "The garden socket keeps tripping the fuse box.", answers: [electrician, false]}
    - {state: "Loo's overflowing, send someone now!", answers: [plumber, true]}
- language: mixed
  questions:
    - {ask: "Bahasa apa yang dipakai?", options: {Indonesia: "", Inggris: "", Jawa: "", Sunda: "", Jepang: ""}}
  states:
    - {state: "Aku arep lunga menyang pasar sesuk esuk.", answers: [Jawa]}
    - {state: "Kumaha damang? Abdi bade ka bumi heula.", answers: [Sunda]}
    - {state: "Kami berlibur ke Jepang tahun lalu.", answers: [Indonesia]}
    - {state: "Java is a crowded island.", answers: [Inggris]}
    - {state: "明日は雨が降るでしょう。", answers: [Jepang]}
- language: en
  questions: ["Is the dose within the label's limit?", "Does it exceed the maximum?"]
  states:
    - {state: {label: "No more than 6 tablets in 24 hours.", taken: "2 tablets, twice today"}, answers: [true, false]}
    - {state: {label: "No more than 6 tablets in 24 hours.", taken: "2 tablets, four times today"}, answers: [false, true]}
    - {state: {label: "Maximum 1 g a day.", taken: "750 mg today"}, answers: [true, false]}
    - {state: {label: "Maximum 1 g a day.", taken: "1,500 mg today"}, answers: [false, true]}
- language: id
  questions: ["Apakah penumpang bertanya soal jadwal?", "Apakah penumpang ingin uangnya kembali?", "Apakah ada nama kota yang disebut?"]
  states:
    - {state: "bus terakhir ke Cirebon jam berapa", answers: [true, false, true]}
    - {state: "ga jadi berangkat, tiketnya bisa diuangkan?", answers: [false, true, false]}
    - {state: "Refund tiket Tegal saya, lalu besok ada keberangkatan pukul berapa saja?", answers: [true, true, true]}
    - {state: "di bus ada colokan ga", answers: [false, false, false]}
- language: en
  questions:
    - {ask: "How certain does the speaker sound?", levels: ["Has no idea", "Tentative", "Certain"]}
  states:
    - {state: "It's platform 4. I checked twice.", answers: [2]}
    - {state: "Platform 4, I think, but don't quote me.", answers: [1]}
    - {state: "Your guess is as good as mine.", answers: [0]}
    - {state: "There's no doubt whatsoever that it's cancelled.", answers: [2]}
    - {state: "It might be the fuse.", answers: [1]}
- language: en
  questions: ["Is two-factor authentication disabled?", "Does the config list port 443?", "Is there a backup setting at all?"]
  states:
    - {state: '{"two_factor": false, "ports": [80, 443]}', answers: [true, true, false]}
    - {state: '{"two_factor": true, "ports": [4430], "backup": "off"}', answers: [false, false, true]}
    - {state: "two_factor=enabled\nports=443\nbackup=daily", answers: [false, true, true]}
    - {state: "two_factor=off\nports=22", answers: [true, false, false]}
- language: id
  questions:
    - {ask: "Skor risiko: tambah 1 jika perangkatnya baru, tambah 1 jika nominal di atas Rp5.000.000. Berapa skornya?", levels: ["0", "1", "2"]}
  states:
    - {state: {perangkat: "lama", nominal: "Rp500.000"}, answers: [0]}
    - {state: {perangkat: "baru", nominal: "Rp500.000"}, answers: [1]}
    - {state: {perangkat: "baru", nominal: "Rp7.250.000"}, answers: [2]}
    - {state: "Transfer 12 juta dari HP yang biasa dipakai.", answers: [1]}
    - {state: "Bayar 45rb dari HP yang biasa dipakai.", answers: [0]}
- language: en
  questions:
    - {ask: "What did the invitee reply?", options: {accepts: "", declines: "", undecided: ""}}
  states:
    - {state: "Wouldn't miss it for the world.", answers: [accepts]}
    - {state: "I'd love to, but I'm away that week.", answers: [declines]}
    - {state: "Let me check with Jo and get back to you.", answers: [undecided]}
    - {state: "How could I say no?", answers: [accepts]}
    - {state: "Yeah, no. Count me out.", answers: [declines]}
