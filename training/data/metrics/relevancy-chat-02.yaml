# Model-written and model-labelled.
- language: id
  input: "cuci kiloan kelar kpn"
  relevant: ["Taruh sekarang, **lusa sore** sudah bisa dijemput dalam keadaan rapi kak 🧺", "Dua hari kak, atau enam jam saja kalau pilih layanan ekspres."]
  irrelevant: ["Cuci kiloan di kami **Rp8.000** per kilo, sudah termasuk setrika kak 🧺", "Pelanggan secantik kakak wajib coba pewangi sakura kami, lagi laris banget lho."]
- language: id
  input: "ad wifi?"
  relevant: ["Sandinya tercetak di bawah struk kak, kencang kok buat rapat online 😊", "Siapin kuota sendiri ya kak, konsep kami memang tempat ngobrol tanpa internet."]
  irrelevant: ["Ada menu baru kak, **kopi pandan** dengan gula aren yang wangi banget 😊", "Wifi bekerja memakai gelombang radio, jadi perangkat bisa tersambung tanpa perlu kabel."]
- language: en
  input: "dishwashr safe?"
  relevant: ["Stick to warm soapy water and a sponge, or the gold rim will fade.", "Pop it on the **top rack** and it'll come out good as new 🙂"]
  irrelevant: ["The mug holds **350 ml** and comes in four lovely pastel shades 🙂", "Dishwashers are such time savers, and you deserve a break! Browse our kitchen sale."]
- language: id
  history: ["Travel ke Bandung ada?", "Ada kak, tiap dua jam."]
  input: "plg mlm?"
  relevant: ["**22.00** dari Pancoran kak, setelah itu baru ada lagi besok subuh 🚐", "Mobil terakhir jalan jam sepuluh, usahakan datang lima belas menit sebelumnya ya."]
  irrelevant: ["Bandung kalau malam dingin banget kak, pemandangan lampunya juga cantik sekali 🌃", "Tiket travel ke Bandung **Rp135.000** per kursi, sudah dapat air mineral."]
- language: id
  input: "Berapa setoran awal tabungannya?"
  relevant: ["Cukup **Rp100.000**, Bapak, dan seluruhnya langsung menjadi saldo yang dapat digunakan.", "Tidak ada batas minimum, sehingga rekening dapat dibuka dalam keadaan kosong sekalipun."]
  irrelevant: ["Setoran awal dapat dilakukan pada hari kerja, mulai **pukul 08.00** hingga 15.00.", "Menabung adalah keputusan yang bijak, dan kami bangga menjadi bank pilihan Bapak."]
- language: en
  history: ["Any flats in Eastfield?", "One two-bed, on the fourth floor."]
  input: "lift?"
  relevant: ["It's stairs all the way, I'm afraid, so moving day will be a workout.", "You can get from the street to your door **without climbing a single step**."]
  irrelevant: ["The fourth-floor flat has a **new kitchen** and lovely views across the park.", "Eastfield is a brilliant choice, and you clearly have an eye for property!"]
- language: id
  input: "kado bt nyokap ap y bujet 200rb"
  relevant: ["Selendang batik aja, 150 ribuan udah cakep, sisanya beliin bunga setangkai 💐", "Traktir **pijat refleksi** sejam, pasti beliau seneng dan dompet lo aman."]
  irrelevant: ["Lo anak yg berbakti banget sih, nyokap lo pasti bangga punya lo 💐", "Kado yg udah dipesen bisa dilacak di menu **Transaksi** pake nomor resi."]
- language: id
  input: "luntur g klo dcuci"
  relevant: ["Punyaku sudah puluhan kali masuk mesin dan warnanya masih kayak baru kak 😊", "Bilasan pertama airnya agak biru kak, jadi **pisahkan** dari baju putih ya."]
  irrelevant: ["Kainnya adem dan jatuh kak, panjangnya **dua meter** jadi cukup buat rok 😊", "Motif ini dibuat perajin Pekalongan kak, kakak pasti anggun sekali memakainya nanti."]
- language: en
  input: "batery lasts hw long"
  relevant: ["About **30 hours**, so a full week of commuting on one charge 🎧", "You could fly from London to Sydney and still have some juice left."]
  irrelevant: ["The battery sits in the **left earcup** and weighs only eleven grams 🎧", "These headphones are our bestseller, and someone with your taste deserves the best."]
- language: id
  history: ["Saya mau ke dokter gigi", "Dokter praktik sore ini, Bu."]
  input: "pk bpjs bs?"
  relevant: ["Selama klinik kami tercatat sebagai faskes pertama Ibu, tidak ada yang perlu dibayar.", "Kami baru melayani **pasien umum** dan asuransi swasta, Bu. Mohon maaf 🙏"]
  irrelevant: ["Dokter gigi kami sudah berpengalaman **dua belas tahun** dan terkenal sabar, Bu.", "BPJS Kesehatan mulai beroperasi pada tahun 2014 dan berkantor pusat di Jakarta."]
- language: id
  input: "macet ga skrg arah kuningan"
  relevant: ["Merah semua di peta bro, mending naik **LRT** daripada tua di jalan.", "Lagi lengang banget, lima belas menit juga lo udah nyampe sana 🚗"]
  irrelevant: ["Kuningan tuh kawasan bisnis, banyak **kedutaan** sama gedung kantor tinggi di sana.", "Mobil lo bakal makin kece pake pengharum kita, lagi diskon nih bro 🚗"]
- language: en
  input: "outta eggs, wat insted 4 cake"
  relevant: ["Half a mashed banana for each one does the trick nicely 🍌", "**Plain yoghurt**, about 60 g apiece, and bake exactly as you normally would."]
  irrelevant: ["Eggs keep best in their carton on the middle shelf of the fridge 🥚", "Homemade cake, what a star you are! Our **new tins** are on sale today."]
- language: id
  input: "Apakah anak usia tiga tahun perlu tiket?"
  relevant: ["Pengunjung baru dikenai biaya mulai umur lima, jadi si kecil dapat langsung masuk.", "Hanya bayi di bawah **24 bulan** yang gratis, sehingga mohon pesankan satu untuknya."]
  irrelevant: ["Anak usia tiga tahun biasanya paling menyukai area kelinci dan kolam ikan kami.", "Tiket yang telah dibeli akan dikirim melalui **surel** dalam bentuk kode QR."]
- language: id
  history: ["Paket foto wisuda berapa?", "Rp400.000 kak."]
  input: "kurangin dikit lah"
  relevant: ["Ya udah, **375** deh buat kakak, asal ambil hari biasa ya 😄", "Itu sudah mepet modal kak, paling aku tambahin satu cetakan gratis."]
  irrelevant: ["Selamat wisuda ya kak, perjuangan empat tahunnya pasti luar biasa banget 🎓", "Studio kami punya **tiga latar**, yaitu putih polos, rak buku, dan taman."]
- language: en
  input: "wheres the loo"
  relevant: ["Past the gift shop, then **second door** on your left. It's signposted.", "Down one flight of stairs, right next to where you left your coat 🙂"]
  irrelevant: ["Our toilets are cleaned **every hour** and were fully refurbished only last spring.", "We're thrilled you're visiting! Annual membership gets you into every exhibition for free 🙂"]
- language: id
  input: "ori kn ini"
  relevant: ["Kami ambil langsung dari distributor resminya kak, nomor serinya bisa dicek sendiri 😊", "Ini **replika** ya kak, makanya harganya jauh di bawah yang di butik."]
  irrelevant: ["Ini tersedia dari ukuran **38 sampai 44** kak, lengkap dengan tali cadangan 😊", "Mata kakak jeli banget pilih model ini! Follow toko kami biar dapat voucer."]
- language: id
  input: "cuti gw sisa brp"
  relevant: ["Tinggal **empat hari**, soalnya delapan udah kepake pas Lebaran kemaren ya.", "Udah ludes bro, jatah baru nongol lagi awal Januari tahun depan 😅"]
  irrelevant: ["Cuti diajuin lewat portal HR, ntar **atasan lo** yg kasih persetujuan.", "Cuti tuh penting biar ga burnout, apalagi buat karyawan serajin lo 😄"]
- language: en
  history: ["Can I return these boots?", "Yes, within 30 days."]
  input: "lost the reciept"
  relevant: ["A bank statement showing the purchase will do just as well 🙂", "Bring the card you paid with and we'll **look up the order** at the till."]
  irrelevant: ["Our receipts are printed on **recycled paper** as part of our green pledge 🙂", "Those boots are real leather, so a monthly polish keeps them looking their best."]
- language: id
  input: "min order brp pcs"
  relevant: ["Mulai dari **dua lusin** kak, ukurannya boleh dicampur sesuai kebutuhan ya.", "Satuan pun kami kerjakan kak, jadi pesan sebiji dulu juga boleh 😊"]
  irrelevant: ["Order biasanya selesai dalam **tujuh hari** kak, setelah desainnya disetujui ya.", "Sablon kami pakai tinta plastisol kak, hasilnya tajam dan disukai banyak komunitas 😊"]
- language: id
  input: "Mengapa permohonan saya ditolak?"
  relevant: ["Foto identitas yang diunggah buram, sehingga nama Ibu tidak terbaca oleh petugas.", "Masa kerja Ibu baru empat bulan, sedangkan syaratnya **sekurang-kurangnya satu tahun**."]
  irrelevant: ["Permohonan Ibu ditolak pada **hari Selasa**, tanggal 14, pukul 10.25 pagi.", "Ibu adalah nasabah yang sangat berharga. Kami mengundang Ibu mencoba tabungan emas kami."]
- language: en
  input: "2 playr?"
  relevant: ["Grab a second controller and your mate can drop in at any point 🎮", "It's a **solo adventure** from start to finish, so you'd have to take turns."]
  irrelevant: ["The game needs **42 GB** of free space and installs in about an hour 🎮", "Players adore the soundtrack, which you can buy separately on vinyl from our store."]
- language: id
  history: ["Monstera gw daunnya kuning", "Kayaknya kebanyakan air."]
  input: "trs hrsnya brp x"
  relevant: ["**Seminggu sekali** cukup, itu juga kalo tanah atasnya udah kering ya 🌿", "Tunggu medianya kering dua ruas jari dulu, biasanya tiap tujuh harian."]
  irrelevant: ["Monstera bisa tumbuh sampe **tiga meter** kalo dikasih tiang buat merambat 🌿", "Lo telaten banget ngurus taneman, cocok nih sama pot keramik baru kita."]
- language: id
  input: "sewa mtr sehari kena brp"
  relevant: ["**75 ribu** kak, sudah dapat dua helm dan jas hujan 🛵", "Bawa seratus ribu masih ada kembalian dua puluh kak, bensin isi sendiri."]
  irrelevant: ["Sewa motor sehari dihitung **24 jam** sejak kunci diserahkan ya kak 🛵", "Motor kami keluaran terbaru semua kak, pas banget buat keliling pantai seharian."]
- language: en
  input: "is 7pm tabel free"
  relevant: ["I've got a nice one by the window then. What name shall I put down?", "We're packed until **8:30**, though you could perch at the bar meanwhile 🍷"]
  irrelevant: ["Our tables are made from **reclaimed oak** by a carpenter just down the road.", "Evenings here are magical, and our chef's tasting menu has won three awards 🍷"]
- language: id
  input: "hrs ganti oli blm y, udh 5rb km"
  relevant: ["Udah kelewat tuh bro, mampir bengkel minggu ini sebelum mesinnya kasar 🔧", "Jadwal motor lo tiap **3.000**, jadi mending jgn ditunda lagi deh."]
  irrelevant: ["Oli kita ada kemasan **0,8 dan 1 liter**, botolnya warna merah bro 🔧", "Lima ribu km tuh kira2 sejauh Sabang ke Merauke, petualang sejati lo!"]
- language: id
  history: ["Saya ingin ikut kursus Jepang.", "Kelas dimulai Senin pukul 19.00."]
  input: "onlen?"
  relevant: ["Tautan Zoom akan kami kirim sehari sebelumnya, jadi Bapak cukup di rumah.", "Seluruh pertemuan berlangsung **tatap muka** di gedung kami di Tebet, Bapak."]
  irrelevant: ["Bahasa Jepang memiliki tiga jenis aksara, yaitu **hiragana, katakana, dan kanji**.", "Semangat belajar Bapak sungguh mengagumkan, kami juga menawarkan kursus Korea dan Mandarin."]
- language: en
  input: "who do i ask bout my payslip"
  relevant: ["**Payroll** on extension 204 will sort you out, any weekday before four.", "Drop the finance team a message, as they handle all of that 🙂"]
  irrelevant: ["Payslips were redesigned last year and now carry our **new logo** at the top.", "You're such a valued colleague! Don't miss the staff barbecue this coming Friday 🙂"]
- language: id
  input: "lemarinya dirakitin ga"
  relevant: ["Kakak tinggal tunjuk mau ditaruh di mana, sisanya urusan tukang kami 😊", "Datangnya masih lembaran kak, tapi ada **obeng dan panduan** buat pasang sendiri."]
  irrelevant: ["Lemarinya dari kayu mahoni kak, tingginya **180 cm** dengan tiga pintu 😊", "Lemari ini bakal bikin kamar kakak makin estetik, sekalian meja riasnya yuk."]
- language: id
  input: "ga bs tdr, tips dong"
  relevant: ["Taro hp, redupin lampu, terus tarik napas pelan2 sambil ngitung sampe empat 😴", "Coba mandi air anget terus baca buku yg ngebosenin, biasanya langsung tumbang."]
  irrelevant: ["Koala bisa tidur sampe **dua puluh jam** sehari lho, lucu banget ya 😴", "Tips buat kurir bisa lo tambahin di halaman bayar setelah pesenan nyampe."]
- language: id
  input: "Sampai kapan voucer ini berlaku?"
  relevant: ["Mohon digunakan sebelum **31 Agustus**, Ibu, karena sesudahnya akan hangus otomatis.", "Tidak ada masa kedaluwarsa, jadi Ibu bebas menyimpannya selama apa pun."]
  irrelevant: ["Voucer ini bernilai **Rp50.000**, Ibu, dan berlaku untuk produk perawatan rambut.", "Ibu sungguh pandai berhemat. Mari bergabung sebagai anggota untuk memperoleh lebih banyak voucer."]
