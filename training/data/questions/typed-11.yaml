# Model-written and model-labelled.
- language: en
  questions: ["Does the answer to the question, according to the passage, come out as yes?"]
  states:
    - {state: {passage: "A pony is a small horse. Unlike a foal, which is a young horse, a pony stays small when fully grown.", question: "is a pony the same as a baby horse"}, answers: [false]}
    - {state: {passage: "Coriander, known in North America as cilantro, is an annual herb. All parts of the plant are edible.", question: "are coriander and cilantro the same plant"}, answers: [true]}
    - {state: {passage: "The Lorne ferry ran all year until 2012, when winter sailings were withdrawn. It now operates from May to September.", question: "can you take the lorne ferry in january"}, answers: [false]}
    - {state: {passage: "The Lorne ferry ran only in summer until 2012, when a daily year-round service began.", question: "can you take the lorne ferry in january"}, answers: [true]}
    - {state: {passage: "Although the 500-crown note is no longer printed, it remains legal tender.", question: "can you still pay with a 500 crown note"}, answers: [true]}
    - {state: {passage: "Although collectors still trade the 500-crown note, it ceased to be legal tender in 2016.", question: "is the 500 crown note legal tender"}, answers: [false]}
- language: id
  questions:
    - {ask: "Golongkan opini berikut.", options: {positif: "Mendukung, memuji", negatif: "Mengkritik, mencela", netral: "Berita atau pertanyaan biasa"}}
  states:
    - {state: "kebijakan ngawur , yang kaya makin kaya yang miskin disuruh sabar", answers: [negatif]}
    - {state: "kementerian akan mengumumkan hasil seleksi pada 12 oktober", answers: [netral]}
    - {state: "sejak ada bus gratis hidup saya jauh lebih mudah , terima kasih pemkot", answers: [positif]}
    - {state: "anggaran miliaran hasilnya cuma gapura , ga tau malu", answers: [negatif]}
    - {state: "menteri dijadwalkan meninjau pelabuhan besok pagi", answers: [netral]}
    - {state: "ini baru pemimpin , ga banyak omong tapi beres", answers: [positif]}
- language: en
  questions: ["Is this loan request within the library's rules?", "Must the librarian turn it down?"]
  states:
    - {state: {policy: "A member may have at most 5 books out. Nobody owing more than $10 may borrow.", request: "Has 2 out, wants 3 more, owes nothing."}, answers: [true, false]}
    - {state: {policy: "A member may have at most 5 books out. Nobody owing more than $10 may borrow.", request: "Has 4 out, wants 3 more, owes nothing."}, answers: [false, true]}
    - {state: {policy: "A member may have at most 5 books out. Nobody owing more than $10 may borrow.", request: "Has none out, wants 1, owes $12.50."}, answers: [false, true]}
    - {state: {policy: "A member may have at most 5 books out. Nobody owing more than $10 may borrow.", request: "Has none out, wants 1, owes $4."}, answers: [true, false]}
- language: id
  questions:
    - {ask: "Tentukan hubungan teks_1 dengan teks_2.", options: {keterlibatan: "teks_2 tersirat dalam teks_1", kontradiksi: "teks_2 berlawanan dengan teks_1", netral: "tidak keduanya"}}
  states:
    - {state: {teks_1: "Surat kabar itu terbit mingguan dalam bahasa Melayu hingga dibredel pemerintah kolonial pada 1926.", teks_2: "Pemerintah kolonial menghentikan penerbitan surat kabar itu."}, answers: [keterlibatan]}
    - {state: {teks_1: "Surat kabar itu terbit mingguan dalam bahasa Melayu hingga dibredel pemerintah kolonial pada 1926.", teks_2: "Surat kabar itu merupakan harian berbahasa Belanda."}, answers: [kontradiksi]}
    - {state: {teks_1: "Surat kabar itu terbit mingguan dalam bahasa Melayu hingga dibredel pemerintah kolonial pada 1926.", teks_2: "Pemimpin redaksinya dibuang ke Digul."}, answers: [netral]}
    - {state: {teks_1: "Bandara baru menggantikan bandara lama yang landasannya terlalu pendek untuk pesawat jet.", teks_2: "Landasan bandara lama cukup panjang untuk pesawat jet."}, answers: [kontradiksi]}
    - {state: {teks_1: "Bandara baru menggantikan bandara lama yang landasannya terlalu pendek untuk pesawat jet.", teks_2: "Bandara lama kini menjadi taman kota."}, answers: [netral]}
    - {state: {teks_1: "Bandara baru menggantikan bandara lama yang landasannya terlalu pendek untuk pesawat jet.", teks_2: "Sudah ada bandara sebelum bandara baru itu."}, answers: [keterlibatan]}
- language: en
  questions: ["Is the user asking whether something is possible?", "Is the user asking about a bill?", "Is the user disputing something?", "Is the user writing on behalf of someone else?"]
  states:
    - {state: "my mum's been billed for calls she never made, I'm writing for her", answers: [false, true, true, true]}
    - {state: "is it possible to get bills on paper", answers: [true, true, false, false]}
    - {state: "asking for my boss: can an eSIM be used on two phones?", answers: [true, false, false, true]}
    - {state: "your engineer says I was out. That's untrue, I was in all day", answers: [false, false, true, false]}
- language: en
  questions:
    - {ask: "Give the theatre review a grade.", options: {A: "A rave", B: "Warm, with reservations", C: "On the fence", D: "Cool, mostly unimpressed", F: "A demolition"}}
  states:
    - {state: "Beg, borrow or forge a ticket: theatre does not get better.", answers: [A]}
    - {state: "Ten minutes too long, but a likeable evening.", answers: [B]}
    - {state: "I left unsure whether I liked it, and remain so.", answers: [C]}
    - {state: "One nice song aside, it rather plods.", answers: [D]}
    - {state: "The scenery was wooden, the cast more so. Burn both.", answers: [F]}
- language: id
  questions: ["Apakah kendaraan itu bermotor listrik?", "Apakah pajaknya sudah mati?", "Apakah keluarannya setelah 2020?"]
  states:
    - {state: "Skuter listrik 2023, pajak hidup.", answers: [true, false, true]}
    - {state: "Bebek bensin 2014, pajak telat dua tahun belum dibayar.", answers: [false, true, false]}
    - {state: {penggerak: "listrik", tahun: 2019, pajak: "kedaluwarsa"}, answers: [true, true, false]}
    - {state: {penggerak: "diesel", tahun: 2022, pajak: "berlaku"}, answers: [false, false, true]}
- language: en
  questions:
    - {ask: "What kind of privacy request is it?", options: {access: "Wants a copy of their data", erasure: "Wants their data deleted", correction: "Wants data fixed", opt_out: "Wants no marketing", not_privacy: "Something else"}}
  states:
    - {state: "Send me everything you hold on me.", answers: [access]}
    - {state: "Keep my account, just stop the newsletters.", answers: [opt_out]}
    - {state: "You've got my birthday down wrong.", answers: [correction]}
    - {state: "Wipe every trace of me from your systems.", answers: [erasure]}
    - {state: "Delete the socks from my basket.", answers: [not_privacy]}
- language: id
  questions:
    - {ask: "Nilai mutu jawaban.", options: {memadai: "Menjawab yang ditanyakan", melenceng: "Membahas hal lain", menolak: "Menyatakan tidak bisa atau tidak tahu"}}
  states:
    - {state: {soal: "Siapa penulis buku ini?", balasan: "Ratih Kumala Sari."}, answers: [memadai]}
    - {state: {soal: "Siapa penulis buku ini?", balasan: "Buku ini tebalnya 320 halaman."}, answers: [melenceng]}
    - {state: {soal: "Siapa penulis buku ini?", balasan: "Maaf, saya tidak punya informasinya."}, answers: [menolak]}
    - {state: {soal: "Ada versi digitalnya?", balasan: "Maaf, tidak ada. Hanya cetak."}, answers: [memadai]}
    - {state: {soal: "Ada versi digitalnya?", balasan: "Era digital mengubah cara kita hidup."}, answers: [melenceng]}
- language: en
  questions: ["The limit is 50 km/h, or 30 km/h in school zones. Was the driver speeding?", "Was it a school zone?"]
  states:
    - {state: "42 km/h in a school zone.", answers: [true, true]}
    - {state: "42 km/h on the high street, far from any school.", answers: [false, false]}
    - {state: {speed_kmh: 28, school_zone: true}, answers: [false, true]}
    - {state: {speed_kmh: 63, school_zone: false}, answers: [true, false]}
    - {state: {speed_kmh: 50, school_zone: false}, answers: [false, false]}
- language: id
  questions:
    - {ask: "Rate the customer's anger.", levels: ["None", "Irritated", "Enraged"]}
    - "Does the customer ask for a supervisor?"
  states:
    - {state: "Boleh bicara dengan manajernya? Saya ingin memuji stafnya.", answers: [0, true]}
    - {state: "duh kok ditanya nomor pesanan lagi sih, kan udah", answers: [1, false]}
    - {state: "PANGGIL ATASAN LO SEKARANG! Brengsek, gue dipingpong seharian!", answers: [2, true]}
    - {state: "Oke, saya tunggu kabarnya ya.", answers: [0, false]}
    - {state: "Kurang ajar!!! Duit gue raib dan kalian cuma bisa minta maaf?!", answers: [2, false]}
- language: en
  questions:
    - {ask: "What colour is the car?", options: {red: "", blue: "", white: "", black: "", unstated: ""}}
  states:
    - {state: "A man in a red coat got out of the blue car.", answers: [blue]}
    - {state: "Once white, the car has been resprayed black.", answers: [black]}
    - {state: "The car ran a red light.", answers: [unstated]}
    - {state: {car: {paint: "white", seats: "black"}}, answers: [white]}
    - {state: "Mr Black's car is scarlet.", answers: [red]}
- language: en
  questions: ["Should the agent retry the same call later?", "Did the call return data?"]
  states:
    - {state: {status: 429, body: "Too many requests, try again in 10 s"}, answers: [true, false]}
    - {state: {status: 200, body: {city: "Lima", temp: 19}}, answers: [false, true]}
    - {state: {status: 400, body: "Unknown parameter 'citty'"}, answers: [false, false]}
    - {state: {status: 503, body: "Temporarily unavailable"}, answers: [true, false]}
    - {state: {status: 200, body: {rows: [{name: "Retry Ltd"}]}}, answers: [false, true]}
- language: id
  questions: ["Apakah judul ini bersifat umpan klik?", "Apakah judul ini tentang makanan?"]
  states:
    - {state: "Kamu Nggak Akan Percaya Isi Bakso Ini, Nomor 5 Bikin Syok!", answers: [true, true]}
    - {state: "Harga Beras Medium Turun 2 Persen pada April", answers: [false, true]}
    - {state: "Pria Ini Buka Lemari Tua, yang Terjadi Selanjutnya Bikin Melongo", answers: [true, false]}
    - {state: "Jembatan Kali Anyar Dibuka Kembali Senin", answers: [false, false]}
- language: en
  questions: ["Is the island inhabited today?", "Is it larger than Hessa?", "Can you get there by air?"]
  states:
    - {state: "Torvay (31 km²) is the largest of the Skerrin Isles, ahead of Hessa. Its last residents left in 1930. There is no airstrip and helicopters are banned; visitors land by boat.", answers: [false, true, false]}
    - {state: "Torvay (31 km²) lies west of Hessa (48 km²). Abandoned in 1930, it was resettled in the 1970s and has 60 residents. A twice-weekly flight lands on the beach.", answers: [true, false, true]}
    - {state: "Twice the size of Hessa, Torvay supports a village of 300. Since its airfield closed, the sea has been the only way in.", answers: [true, true, false]}
    - {state: "Half the size of Hessa, Torvay is home only to seabirds. Day trippers fly in by seaplane.", answers: [false, false, true]}
- language: en
  questions: ["Does the clause let the customer cancel at any time?", "Does the contract renew by itself?"]
  states:
    - {state: "This agreement rolls over each year. The Customer may end it whenever they choose.", answers: [true, true]}
    - {state: "The Supplier may terminate at any time; the Customer is bound for the full term. The term shall not renew.", answers: [false, false]}
    - {state: "The term extends automatically. The Customer may give notice only during December.", answers: [false, true]}
    - {state: "Either party may terminate at will. The agreement lapses after a year unless re-signed.", answers: [true, false]}
- language: id
  questions: ["Apakah pengguna meminta sesuatu dinyalakan?", "Apakah pengguna meminta sesuatu dimatikan?", "Apakah ini tentang lampu?"]
  states:
    - {state: "matiin lampu, idupin kipas", answers: [true, true, true]}
    - {state: "AC-nya tolong dihidupkan", answers: [true, false, false]}
    - {state: "lampu teras nyala nggak sekarang?", answers: [false, false, true]}
    - {state: "tv off", answers: [false, true, false]}
- language: id
  questions: ["Apakah pengadaan ini sesuai prosedur?", "Does this purchase violate the procedure?"]
  states:
    - {state: {prosedur: "Pembelian di atas Rp50 juta wajib disetujui direktur.", pengajuan: "Rp48.000.000, tanpa persetujuan direktur."}, answers: [true, false]}
    - {state: {prosedur: "Pembelian di atas Rp50 juta wajib disetujui direktur.", pengajuan: "Rp52.500.000, tanpa persetujuan direktur."}, answers: [false, true]}
    - {state: {prosedur: "Pembelian di atas Rp50 juta wajib disetujui direktur.", pengajuan: "Rp1,2 miliar, sudah disetujui direktur."}, answers: [true, false]}
    - {state: {prosedur: "Pembelian di atas Rp50 juta wajib disetujui direktur.", pengajuan: "Rp1,2 miliar, baru disetujui kepala bagian."}, answers: [false, true]}
- language: en
  questions:
    - {ask: "How much of the claim does the record support?", levels: ["None of it", "Some of it", "All of it"]}
  states:
    - {state: {record: "Ivo is a baker from Split.", claim: "Ivo bakes for a living and comes from Split."}, answers: [2]}
    - {state: {record: "Ivo is a baker from Split.", claim: "Ivo is a baker and has three sons."}, answers: [1]}
    - {state: {record: "Ivo is a baker from Split.", claim: "Ivo is a pilot from Riga."}, answers: [0]}
    - {state: {record: {colour: "green", price: "$12"}, claim: "It's green and costs $20."}, answers: [1]}
    - {state: {record: {colour: "green", price: "$12"}, claim: "It costs twelve dollars."}, answers: [2]}
- language: en
  questions:
    - {ask: "tweet sentiment", options: {negative: "", neutral: "", positive: ""}}
  states:
    - {state: "@user doors at 7 tmrw, support act at 8", answers: [neutral]}
    - {state: "new episode had me screaming, this show is insanely good", answers: [positive]}
    - {state: "monday again and my bus just drove straight past me #fml", answers: [negative]}
    - {state: "Senate committee to hear testimony on the farm bill Wednesday", answers: [neutral]}
    - {state: "that set was SICK, still buzzing", answers: [positive]}
    - {state: "@user yeah so that update is not it", answers: [negative]}
- language: id
  questions:
    - {ask: "Kapan paket akan tiba?", options: {hari_ini: "", besok: "", lusa: "", belum_pasti: ""}}
  states:
    - {state: "Dikirim hari ini, sampai besok.", answers: [besok]}
    - {state: "Harusnya besok, tapi mundur sehari.", answers: [lusa]}
    - {state: "Kurir sudah jalan, nanti sore sampai.", answers: [hari_ini]}
    - {state: "Besok kami kabari; jadwal tibanya belum ada.", answers: [belum_pasti]}
- language: en
  questions: ["Is the invoice overdue?", "Has any of it been paid?", "Is it in euros?"]
  states:
    - {state: {today: "2026-06-10", due: "2026-06-01", total: "€400", paid: "€0"}, answers: [true, false, true]}
    - {state: {today: "2026-06-10", due: "2026-07-01", total: "$400", paid: "$100"}, answers: [false, true, false]}
    - {state: "Half of the EUR 900 came in; the rest was due last week and hasn't.", answers: [true, true, true]}
    - {state: "The £250 invoice is unpaid but not due for another month.", answers: [false, false, false]}
- language: id
  questions:
    - {ask: "Surat izin ini karena apa?", options: {sakit: "Siswa sendiri sakit", keluarga: "Urusan keluarga", lomba: "Mengikuti perlombaan", kendala_jalan: "Tidak bisa mencapai sekolah"}}
  states:
    - {state: "Bu, Rani demam sejak semalam.", answers: [sakit]}
    - {state: "Rani ikut kami menjenguk neneknya yang sakit di Garut.", answers: [keluarga]}
    - {state: "jembatan putus bu, ga bisa lewat", answers: [kendala_jalan]}
    - {state: "Ananda bertanding di kejuaraan silat provinsi.", answers: [lomba]}
- language: en
  questions: ["Does the last message change the subject?", "Is the last message a question?"]
  states:
    - {state: ["How much is the yoga class?", "$15.", "And with a student card?"], answers: [false, true]}
    - {state: ["How much is the yoga class?", "$15.", "Unrelated, but did anyone hand in a scarf?"], answers: [true, true]}
    - {state: ["How much is the yoga class?", "$15.", "That's a fair price."], answers: [false, false]}
    - {state: ["How much is the yoga class?", "$15.", "Your car park light is broken, by the way."], answers: [true, false]}
- language: id
  questions: ["Apakah pernyataan didukung oleh data?"]
  states:
    - {state: {data: {Januari: 120, Februari: 95, Maret: 140}, pernyataan: "Angka tertinggi tercatat pada Maret."}, answers: [true]}
    - {state: {data: {Januari: 120, Februari: 95, Maret: 140}, pernyataan: "Angkanya naik setiap bulan."}, answers: [false]}
    - {state: {data: {Januari: 120, Februari: 95, Maret: 140}, pernyataan: "Februari di bawah seratus."}, answers: [true]}
    - {state: {data: {Januari: 120, Februari: 95, Maret: 140}, pernyataan: "April mencapai 150."}, answers: [false]}
