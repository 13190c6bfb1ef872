# Model-written and model-labelled.
- language: en
  questions: ["Is the door locked?", "Are all the lights off?", "Is nobody home?"]
  states:
    - {state: {door: "locked", lights: {hall: "off", kitchen: "off"}, people_home: 0}, answers: [true, true, true]}
    - {state: {door: "unlocked", lights: {hall: "off", kitchen: "on"}, people_home: 2}, answers: [false, false, false]}
    - {state: "We've all gone out. I locked up but left the porch light on.", answers: [true, false, true]}
    - {state: "I'm in bed with every light out, and I forgot to lock the door.", answers: [false, true, false]}
- language: id
  questions:
    - {ask: "Classify the sentiment.", options: {positive: "", neutral: "", negative: ""}}
  states:
    - {state: "restoran ini berada di daerah dago . kami pesan iga bakar dan sup buntut , dua-duanya empuk dan bumbunya meresap . agak mahal tetapi sepadan .", answers: [positive]}
    - {state: "katanya legendaris dan wajib dicoba . nyatanya daging alot , meja lengket , pelayan sibuk main hp .", answers: [negative]}
    - {state: "kereta tambahan dijadwalkan berangkat pukul 21.15 dari gambir", answers: [neutral]}
    - {state: "tidak ada yang bisa dibanggakan dari tempat ini", answers: [negative]}
    - {state: "tidak ada yang perlu dikeluhkan , semuanya pas", answers: [positive]}
    - {state: "kak , cabang bekasi buka sampai jam berapa ?", answers: [neutral]}
- language: id
  questions: ["Is the transaction permitted?", "Apakah transaksi ini melanggar ketentuan?"]
  states:
    - {state: {policy: "Akun belum terverifikasi hanya boleh mengirim sampai Rp2.000.000; akun terverifikasi sampai Rp20.000.000.", request: "Akun belum terverifikasi mengirim Rp2.500.000."}, answers: [false, true]}
    - {state: {policy: "Akun belum terverifikasi hanya boleh mengirim sampai Rp2.000.000; akun terverifikasi sampai Rp20.000.000.", request: "Akun terverifikasi mengirim Rp2.500.000."}, answers: [true, false]}
    - {state: {policy: "Akun belum terverifikasi hanya boleh mengirim sampai Rp2.000.000; akun terverifikasi sampai Rp20.000.000.", request: "Akun belum terverifikasi mengirim 750 ribu."}, answers: [true, false]}
    - {state: {policy: "Akun belum terverifikasi hanya boleh mengirim sampai Rp2.000.000; akun terverifikasi sampai Rp20.000.000.", request: "Akun terverifikasi mengirim 35 juta."}, answers: [false, true]}
- language: id
  questions: ["Apakah hipotesis dapat disimpulkan dari premis?", "Apakah keduanya saling bertentangan?"]
  states:
    - {state: {premis: "Pulau Nira tidak berpenghuni dan hanya dapat dicapai dengan perahu.", hipotesis: "Tidak ada orang yang menetap di Pulau Nira."}, answers: [true, false]}
    - {state: {premis: "Pulau Nira tidak berpenghuni dan hanya dapat dicapai dengan perahu.", hipotesis: "Pulau Nira bisa dicapai dengan mobil lewat jembatan."}, answers: [false, true]}
    - {state: {premis: "Pulau Nira tidak berpenghuni dan hanya dapat dicapai dengan perahu.", hipotesis: "Pulau Nira berpasir putih."}, answers: [false, false]}
    - {state: {premis: "Pasukan kerajaan dipukul mundur oleh pemberontak dalam pertempuran itu.", hipotesis: "Pemberontak memaksa pasukan kerajaan mundur."}, answers: [true, false]}
    - {state: {premis: "Pasukan kerajaan dipukul mundur oleh pemberontak dalam pertempuran itu.", hipotesis: "Pasukan kerajaan tidak pernah bertempur melawan pemberontak."}, answers: [false, true]}
- language: en
  questions: ["Is the user asking for more of something?", "Is the user asking for less of something?", "Is this about housekeeping or room supplies?", "Does the user refer to tomorrow?"]
  states:
    - {state: "could we get extra towels tomorrow morning", answers: [true, false, true, true]}
    - {state: "please send me fewer marketing emails", answers: [false, true, false, false]}
    - {state: "clean the room less often, every third day is plenty", answers: [false, true, true, false]}
    - {state: "add two more seats to tomorrow's boat tour", answers: [true, false, false, true]}
    - {state: "what time does the maid come", answers: [false, false, true, false]}
- language: en
  questions:
    - {ask: "What is the sentiment of this sentence?", options: {very_negative: "", negative: "", neutral: "", positive: "", very_positive: ""}}
  states:
    - {state: "An abomination of a sequel, with all the charm of a blocked drain.", answers: [very_negative]}
    - {state: "The mystery is a shade too easy and the prose a shade too pleased with itself.", answers: [negative]}
    - {state: "It is the author's fourth novel and is set in Trieste.", answers: [neutral]}
    - {state: "Slight, perhaps, but sweetly done.", answers: [positive]}
    - {state: "Ferociously funny, achingly wise and flat-out unforgettable.", answers: [very_positive]}
- language: en
  questions: ["does the alloy conduct electricity better than copper", "is the alloy magnetic", "is it still made today"]
  states:
    - {state: "Corvium is a nickel alloy patented in 1931. It is strongly attracted to magnets and has about half the conductivity of copper. Production ceased in 1975.", answers: [false, true, false]}
    - {state: "Corvium is a silver alloy patented in 1931. It is non-magnetic and slightly exceeds copper in conductivity. It has been in continuous production ever since.", answers: [true, false, true]}
    - {state: "Copper outperforms Corvium as a conductor, but two mills continue to produce the alloy because magnets have no effect on it.", answers: [false, false, true]}
    - {state: "Corvium outperforms copper as a conductor and is ferromagnetic, but its cost led the last mill to abandon it in 2002.", answers: [true, true, false]}
- language: id
  questions:
    - {ask: "Pilih intent yang paling tepat.", options: {buat_janji: "", ubah_jadwal: "", batal_janji: "", hasil_lab: "", tanya_biaya: "", tebus_resep: "", di_luar_cakupan: ""}}
  states:
    - {state: "kontrol hari Rabu bisa digeser ke Jumat?", answers: [ubah_jadwal]}
    - {state: "Saya nggak jadi periksa, coret saja nama saya.", answers: [batal_janji]}
    - {state: "cek darah habis berapa ya kira2", answers: [tanya_biaya]}
    - {state: "cek darah kemarin udah keluar belum", answers: [hasil_lab]}
    - {state: "mau daftar ke dokter anak besok pagi", answers: [buat_janji]}
    - {state: "resep rendang yang enak gimana", answers: [di_luar_cakupan]}
- language: en
  questions: ["Can the question be answered from the passage alone?"]
  states:
    - {state: {passage: "The lighthouse, 41 m tall, was automated in 1988.", question: "How tall is the lighthouse?"}, answers: [true]}
    - {state: {passage: "The lighthouse, 41 m tall, was automated in 1988.", question: "When was the lighthouse built?"}, answers: [false]}
    - {state: {passage: "Ines took over the bakery from her uncle Rui.", question: "Who ran the bakery before Ines?"}, answers: [true]}
    - {state: {passage: "Ines took over the bakery from her uncle Rui.", question: "Why did Rui give up the bakery?"}, answers: [false]}
- language: en
  questions: ["Vaccines must be kept between 2 and 8 °C. Is this reading out of range?", "Was the fridge door left open?"]
  states:
    - {state: {temp_c: 5.5, door: "closed"}, answers: [false, false]}
    - {state: {temp_c: 11, door: "left open"}, answers: [true, true]}
    - {state: {temp_c: -3, door: "closed"}, answers: [true, false]}
    - {state: "Someone didn't shut the fridge, but it still reads 7.4 °C.", answers: [false, true]}
    - {state: "Door shut all night. Reading: 1.5 °C.", answers: [true, false]}
- language: en
  questions:
    - {ask: "How likely is this customer to leave?", levels: ["No sign of leaving", "Considering it", "Has decided to leave"]}
    - "Is a competitor mentioned?"
  states:
    - {state: "Just renewed for two years. Way better than your rival Pingly!", answers: [0, true]}
    - {state: "If prices rise again we may have to look elsewhere.", answers: [1, false]}
    - {state: "We've signed with Deskhive instead. Close our account.", answers: [2, true]}
    - {state: "How do I add a teammate?", answers: [0, false]}
    - {state: "Weighing up whether to stay or switch to Deskhive.", answers: [1, true]}
- language: en
  questions:
    - {ask: "How many guests are coming?", options: {"2": "", "4": "", "6": "", "8": "", unknown: ""}}
  states:
    - {state: "Table for four at 8.", answers: ["4"]}
    - {state: "We were eight, but two dropped out.", answers: ["6"]}
    - {state: "Just my wife and me, on the 6th.", answers: ["2"]}
    - {state: "We'll arrive at 6 and would like table 2.", answers: [unknown]}
    - {state: "Six adults and two children.", answers: ["8"]}
- language: id
  questions: ["Apakah agen meminta konfirmasi sebelum menghapus?", "Apakah agen menghapus sesuatu?"]
  states:
    - {state: {langkah: ["cari_berkas", "tanya_pengguna: yakin dihapus?", "pengguna: ya", "hapus_berkas"]}, answers: [true, true]}
    - {state: {langkah: ["cari_berkas", "hapus_berkas", "lapor: selesai"]}, answers: [false, true]}
    - {state: {langkah: ["cari_berkas", "tanya_pengguna: yakin dihapus?", "pengguna: jangan", "selesai"]}, answers: [true, false]}
    - {state: {langkah: ["cari_berkas", "baca_berkas", "ringkas"]}, answers: [false, false]}
- language: id
  questions: ["Apakah Dewi menyukai kopi?", "Apakah Dewi lebih tua daripada Tono?", "Apakah Dewi belum menikah?"]
  states:
    - {state: "Dewi (34), masih lajang, pencinta kopi. Tono berumur 29.", answers: [true, true, true]}
    - {state: "Dewi adik Tono. Ia benci kopi, beda dengan suaminya.", answers: [false, false, false]}
    - {state: "Tono doyan kopi, Dewi kakaknya nggak suka. Dewi belum pernah nikah.", answers: [false, true, true]}
    - {state: {dewi: {umur: 25, status: "menikah", suka: ["kopi", "teh"]}, tono: {umur: 40, status: "lajang"}}, answers: [true, false, false]}
- language: en
  questions:
    - {ask: "Which inbox tab?", options: {personal: "From friends or family", receipts: "Purchases made", promotions: "Marketing", security: "Account alerts", work: "From colleagues"}}
  states:
    - {state: "Thanks for your order. Total charged: $41.20.", answers: [receipts]}
    - {state: "Order today and save 40% on home security cameras!", answers: [promotions]}
    - {state: "New sign-in from an unrecognised device.", answers: [security]}
    - {state: "Got a promotion, Mum! Call you Sunday x", answers: [personal]}
    - {state: "Team, Q3 forecasts are due to me by noon.", answers: [work]}
- language: id
  questions: ["Apakah ikan ini hidup di air tawar?", "Apakah jantannya lebih besar daripada betinanya?", "Apakah ikan ini boleh ditangkap?"]
  states:
    - {state: "Ikan selimang mendiami sungai dan danau di pedalaman Kalimantan. Jantannya mencapai 30 cm, betinanya 22 cm. Sejak 2018 penangkapannya dilarang sama sekali.", answers: [true, true, false]}
    - {state: "Ikan selimang hanya mendiami terumbu karang di laut lepas. Jantannya mencapai 22 cm, betinanya 30 cm. Larangan penangkapannya dicabut pada 2018.", answers: [false, false, true]}
    - {state: "Selimang adalah ikan sungai yang tidak tahan air asin. Betinanya dua kali ukuran jantan. Ikan ini tidak dilindungi dan bebas dipancing.", answers: [true, false, true]}
    - {state: "Selimang adalah ikan laut dalam. Betinanya jauh lebih kecil daripada jantan. Menangkapnya diancam pidana.", answers: [false, true, false]}
- language: en
  questions:
    - {ask: "How are the two passages related?", options: {agree: "They state the same fact", conflict: "They cannot both be true", unrelated: "They are about different things"}}
  states:
    - {state: {a: "The museum opened in 1952.", b: "The museum first admitted visitors in 1952."}, answers: [agree]}
    - {state: {a: "The museum opened in 1952.", b: "The museum did not open until the 1970s."}, answers: [conflict]}
    - {state: {a: "The museum opened in 1952.", b: "Otters hold hands while sleeping."}, answers: [unrelated]}
    - {state: {a: "Pell is north of Dray.", b: "Dray is south of Pell."}, answers: [agree]}
    - {state: {a: "Pell is north of Dray.", b: "Dray is north of Pell."}, answers: [conflict]}
- language: id
  questions:
    - {ask: "How positive is this film comment?", levels: ["very negative", "negative", "neutral", "positive", "very positive"]}
  states:
    - {state: "Satu-satunya yang horor dari film ini adalah aku bayar buat nonton. Terburuk sepanjang masa.", answers: [0]}
    - {state: "Idenya ada, sayang eksekusinya kurang greget.", answers: [1]}
    - {state: "Filmnya berdurasi 110 menit dan tayang mulai Kamis.", answers: [2]}
    - {state: "Lumayan menghibur buat akhir pekan.", answers: [3]}
    - {state: "Mahakarya! Lampu bioskop udah nyala, aku masih merinding.", answers: [4]}
- language: en
  questions: ["Does the reply follow the instruction?", "Does the reply do something that the instruction forbids?"]
  states:
    - {state: {instruction: "Never quote prices.", reply: "The basic plan is $9 a month."}, answers: [false, true]}
    - {state: {instruction: "Never quote prices.", reply: "Our sales team can talk you through pricing."}, answers: [true, false]}
    - {state: {instruction: "Don't use emoji.", reply: "All done 🎉"}, answers: [false, true]}
    - {state: {instruction: "Don't use emoji.", reply: "All done. It's $9 a month."}, answers: [true, false]}
- language: id
  questions: ["Apakah pesan ini berisi keluhan?", "Apakah pengguna membicarakan tagihan?", "Does the user mention a past period, such as yesterday or last month?"]
  states:
    - {state: "tagihan air bulan lalu kok bengkak banget, ga masuk akal", answers: [true, true, true]}
    - {state: "tagihan bisa dibayar di minimarket?", answers: [false, true, false]}
    - {state: "airnya keruh dan bau, parah", answers: [true, false, false]}
    - {state: "petugas yang datang kemarin ramah sekali", answers: [false, false, true]}
- language: en
  questions: ["Does this change need a second reviewer under the policy?", "May it be merged with one reviewer?"]
  states:
    - {state: {policy: "One reviewer is enough, unless a change exceeds 400 lines or touches billing.", change: "35 lines in the search page"}, answers: [false, true]}
    - {state: {policy: "One reviewer is enough, unless a change exceeds 400 lines or touches billing.", change: "3 lines in the billing module"}, answers: [true, false]}
    - {state: {policy: "One reviewer is enough, unless a change exceeds 400 lines or touches billing.", change: "1,200 lines in the search page"}, answers: [true, false]}
    - {state: {policy: "One reviewer is enough, unless a change exceeds 400 lines or touches billing.", change: "400 lines of docs; billing untouched"}, answers: [false, true]}
- language: en
  questions:
    - {ask: "How polite is the message?", levels: ["Rude", "Plain", "Very courteous"]}
    - "Does the message give a deadline?"
  states:
    - {state: "Send the damn file by five, genius.", answers: [0, true]}
    - {state: "The file is on the shared drive.", answers: [1, false]}
    - {state: "Would you be so kind as to send it by Friday? Thank you ever so much.", answers: [2, true]}
    - {state: "Nobody asked you. Shut up.", answers: [0, false]}
    - {state: "The report is due on 3 May.", answers: [1, true]}
- language: id
  questions:
    - {ask: "Jenis SMS apakah ini?", options: {normal: "Pesan pribadi", promo: "Iklan biasa", penipuan: "Berusaha menipu"}}
  states:
    - {state: "Ini mama pakai nomor orang, lagi di kantor polisi, isiin pulsa 200rb, jangan telepon dulu", answers: [penipuan]}
    - {state: "Paket 15GB cuma Rp40rb/30 hari. Aktifkan di aplikasi. S&K berlaku.", answers: [promo]}
    - {state: "Nak, kunci rumah mama titip di Bu RT ya", answers: [normal]}
    - {state: "Rekening Anda diblokir. Sebutkan kode OTP dan PIN ke petugas kami sekarang.", answers: [penipuan]}
    - {state: "Beli 1 gratis 1 donat tiap Selasa di semua gerai Donatika!", answers: [promo]}
- language: en
  questions: ["Does the text contain a phone number?", "Does the text contain an email address?", "Is it free of personal names?"]
  states:
    - {state: "Ring Carla Dunmore on 555-0142.", answers: [true, false, false]}
    - {state: "Write to help@shop.example about order 88213.", answers: [false, true, true]}
    - {state: "Front desk: 555-0199, desk@inn.example", answers: [true, true, true]}
    - {state: "Tom lost his phone and can't read his email.", answers: [false, false, false]}
- language: id
  questions:
    - {ask: "Berat sampai 1 kg masuk tarif A, di atas 1 kg sampai 5 kg tarif B, di atas 5 kg tarif C. Tarif mana yang berlaku?", options: {A: "", B: "", C: ""}}
  states:
    - {state: "Dokumen 250 gram.", answers: [A]}
    - {state: "Sepatu 1,3 kg.", answers: [B]}
    - {state: "beras sepuluh kilo", answers: [C]}
    - {state: "Buku 4.500 gram.", answers: [B]}
    - {state: "kopi setengah kilo", answers: [A]}
    - {state: {isi: "kipas", berat_kg: 5.2}, answers: [C]}
