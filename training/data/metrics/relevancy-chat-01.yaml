# Model-written and model-labelled.
- language: id
  input: "ongkir k bekasi brp"
  relevant: ["Rp12.000 aja kak, atau Rp20.000 kalau mau pakai yang kilat ya 😊", "Untuk area Jabodetabek lagi kami tanggung semua, jadi kakak cukup bayar barangnya saja."]
  irrelevant: ["Pengiriman ke Bekasi biasanya sampai dalam 1 sampai 2 hari kerja ya kak 😊", "Wah, pelanggan kami dari Bekasi banyak banget lho kak! Yuk intip **koleksi terbaru** kami."]
- language: id
  input: "mnggu buka ga"
  relevant: ["Kami cuma melayani Senin sampai Sabtu kak, mampir di hari itu ya 🙏", "Tiap hari ada yang jaga kok, dateng aja dari jam 9 pagi."]
  irrelevant: ["Toko kami buka pertama kali tahun 2015 dan sekarang sudah punya tiga cabang 🙏", "Hari Minggu emang paling enak buat santai, apalagi ditemenin **kopi susu** andalan kita."]
- language: en
  input: "dogs ok?"
  relevant: ["There's a water bowl by the door and treats behind the bar, so bring him along 🐾", "Only registered assistance animals can come inside, I'm afraid. Sorry about that!"]
  irrelevant: ["Dogs are wonderful company, and you sound like a lovely owner! Try our new brunch menu 🐾", "Children are welcome until **8 pm**, and we have high chairs if you need one."]
- language: id
  history: ["Ada jaket parka hijau?", "Ada kak, ukuran M sampai XL."]
  input: "tb 175 bb 70 yg mn"
  relevant: ["Ambil **L** aja kak, masih ada ruang kalau mau didobel sama sweter.", "L paling pas, tapi kalau suka longgar boleh naik satu nomor ya 😊"]
  irrelevant: ["Tinggi 175 berat 70 itu ideal banget kak, pasti rajin olahraga ya 😊", "Parka hijaunya berbahan **kanvas** dan sebaiknya dicuci pakai air dingin ya kak."]
- language: id
  input: "Berapa lama proses pembuatan kartunya?"
  relevant: ["Apabila berkas masuk hari ini, Bapak sudah dapat mengambilnya pada Kamis siang.", "Sekitar **lima hari kerja**, terhitung sejak seluruh dokumen kami terima dengan lengkap."]
  irrelevant: ["Proses pembuatan kartu dikenakan biaya **Rp50.000**, yang dapat dibayarkan di loket kami.", "Kartu tersebut tersedia dalam warna biru dan emas, dengan desain batik yang elegan."]
- language: en
  input: "hw much 4 a trim"
  relevant: ["**£18**, or £22 if you'd like a wash thrown in as well ✂️", "A twenty will cover it, and you'll get a couple of quid back."]
  irrelevant: ["A trim takes about **25 minutes**, so it fits nicely into a lunch break ✂️", "A trim is a great idea, and our award-winning stylists will have you looking fabulous."]
- language: id
  input: "bs cod g"
  relevant: ["Siapin uang pas aja ya kak, nanti tinggal kasih ke kurirnya 😊", "Untuk sekarang pembayaran hanya lewat transfer dan QRIS sebelum barang dikirim ya kak."]
  irrelevant: ["COD itu singkatan dari *cash on delivery* kak, istilahnya populer di belanja online 😊", "Semua pesanan kami bungkus pakai bubble wrap tiga lapis supaya aman sampai tujuan."]
- language: id
  input: "laper tp mager, mkn ap y"
  relevant: ["Nasi goreng lewat ojol aja, lo tinggal rebahan sambil nunggu abangnya dateng 🛵", "Roti tawar olesin selai, dua menit kelar dan ga perlu nyuci panci."]
  irrelevant: ["Rasa laper tuh diatur hormon ghrelin yg diproduksi di lambung, keren ya 🤓", "Mager tuh bahasa gaul dari males gerak, udah lama banget dipake anak Jakarta."]
- language: en
  history: ["I need to be at the airport by 7.", "Trains leave at 5:50 and 6:40."]
  input: "2nd one gd enuf?"
  relevant: ["It pulls in at 7:15, so you'd better set that alarm earlier ⏰", "Take the **5:50**. The ride is 35 minutes, which would otherwise make you late."]
  irrelevant: ["Airport train tickets can be bought from the machines or in our app 🚆", "You're clearly a well-organised traveller! Join **Rail Plus** and earn points on every trip."]
- language: id
  input: "pedes bgt ga sambelnya"
  relevant: ["Anak SD aja pada nambah kak, lebih dominan manis gurihnya kok 😄", "Siapin es teh dua gelas deh, isinya **rawit semua** tanpa campuran tomat."]
  irrelevant: ["Sambelnya dijual Rp28.000 per botol kak, beli tiga dapat tas cantik 😄", "Sambel kami tahan **dua bulan** di kulkas asal tutupnya selalu rapat ya."]
- language: id
  history: ["Saya ingin memesan kamar deluxe.", "Baik, tarifnya Rp650.000 per malam."]
  input: "sdh sm sarapan?"
  relevant: ["Prasmanan pagi untuk dua orang dapat Ibu nikmati tanpa tambahan biaya apa pun.", "Tarif itu untuk kamar saja, Ibu. Makan pagi ditagih terpisah **Rp85.000** per orang."]
  irrelevant: ["Sarapan adalah waktu makan yang penting, Ibu, terutama sebelum berwisata seharian penuh.", "Kamar deluxe kami memiliki luas **32 meter persegi** dengan balkon menghadap taman."]
- language: en
  input: "need brolly tmrw?"
  relevant: ["Clear skies from dawn to dusk, so I'd pack sunglasses instead ☀️", "There's a **90% chance** of showers from lunchtime, and they look pretty heavy."]
  irrelevant: ["Brolly is British slang for umbrella, and it dates from the nineteenth century ☂️", "Last month was the **wettest** in a decade, according to our weather archive."]
- language: id
  input: "parkir dmn ya"
  relevant: ["Masuk gang sebelah apotek kak, ada lahan kosong di sisi kiri 🚗", "Langsung turun ke **B2** saja, dari sana ada lift menuju lobi kami."]
  irrelevant: ["Tarif parkirnya **Rp5.000** untuk jam pertama, selanjutnya Rp3.000 per jam kak 🚗", "Senang sekali kakak mau mampir! Jangan lupa coba paket perawatan terbaru kami ya."]
- language: id
  input: "hp kecebur hrs gmn"
  relevant: ["Matiin sekarang, cabut SIM, lap kering, terus jgn dicas dulu dua hari.", "Bawa ke tukang servis secepetnya biar dibongkar dan dikeringin sebelum mesinnya karatan 🔧"]
  irrelevant: ["Hp sekarang kameranya udah canggih2 bro, foto di pinggir kolam pasti cakep 📸", "Buat mindahin nada dering, buka **Pengaturan** terus pilih menu Suara dan Getaran."]
- language: en
  input: "wen duz my parcle cum"
  relevant: ["**Thursday**, between 10 and 2. The driver will text when you're next 📦", "It's on the van now and only three stops away, so listen for the doorbell."]
  irrelevant: ["Your parcel weighs **2.4 kg** and is packed in fully recyclable cardboard 📦", "What a great choice you made! Customers who ordered that also love our scented candles."]
- language: id
  history: ["Paket internet apa saja yang ada?", "Ada 30 Mbps dan 100 Mbps kak."]
  input: "bt ber2 doang?"
  relevant: ["Yang **30** sudah lega kak, nonton dan rapat online barengan tetap lancar.", "Ambil yang paling kecil saja, sayang uangnya kalau pilih yang atas 😊"]
  irrelevant: ["Teknisi kami bisa datang memasang setiap hari antara jam **8 sampai 17** kak.", "Tinggal berdua pasti seru ya kak! Terima kasih sudah melirik provider kebanggaan Indonesia 😊"]
- language: id
  input: "Apakah pendaftaran bisa diwakilkan?"
  relevant: ["Sidik jari dan foto pemohon diambil di tempat, sehingga Ibu perlu hadir sendiri.", "Cukup bekali kerabat Ibu dengan **surat kuasa** bermeterai dan salinan KTP Ibu."]
  irrelevant: ["Pendaftaran tahun ini telah diikuti lebih dari **dua ribu** peserta dari berbagai daerah.", "Hasil pendaftaran akan diumumkan melalui surel pada minggu kedua bulan Maret, Ibu."]
- language: en
  input: "bored. film?"
  relevant: ["Try *Knives Out*. It's funny, twisty and the two hours fly by 🍿", "*Paddington 2*, no contest. Trust me, it's impossible not to enjoy that bear."]
  irrelevant: ["Most films are shot at **24 frames per second**, a standard from the 1920s 🎬", "You have such great taste! Upgrade to Premium today and add four extra profiles."]
- language: id
  input: "yg item msh ad?"
  relevant: ["Barusan banget diborong orang kak, tinggal putih sama krem aja sekarang 🙏", "Sisa **dua biji** di gudang, bisa langsung masuk keranjang ya kak."]
  irrelevant: ["Warna item memang paling gampang dipadukan kak, selera kakak keren banget 😍", "Yang item sebaiknya dijemur **terbalik** ya kak supaya warnanya tidak cepat pudar."]
- language: id
  input: "gajian tgl brp sih"
  relevant: ["Tiap **25**, kalo jatuhnya pas libur dimajuin ke hari kerja sebelumnya.", "Hari kerja terakhir tiap bulan, biasanya siang udah nongol di rekening 💸"]
  irrelevant: ["Gaji lo terdiri dari **pokok**, tunjangan makan, sama uang transport ya bro.", "Gajian emang momen paling ditunggu, lo pantes dapet itu abis kerja keras 💸"]
- language: en
  history: ["Is the lentil soup on today?", "Yes, fresh this morning."]
  input: "vegn?"
  relevant: ["We finish it with butter and cream, so the tomato one would suit you better.", "Just pulses, carrots, olive oil and spices, with nothing from an animal 🌱"]
  irrelevant: ["The lentil soup is **$6.50** a bowl, or $4 for a smaller cup.", "Our soups were voted the best in town, and you're going to adore them 🥣"]
- language: id
  input: "garansi brp lm kak"
  relevant: ["**Dua tahun** sejak tanggal pembelian kak, cukup simpan notanya saja ya 😊", "Kalau rusak dalam dua belas bulan pertama, perbaikannya masih kami tanggung kak."]
  irrelevant: ["Kartu garansinya ada di dalam dus kak, terselip di bawah buku panduan 😊", "Blender ini dayanya **350 watt** dan kapasitas tabungnya dua liter ya kak."]
- language: id
  history: ["Mau servis AC", "Ada jadwal Selasa jam 10 kak."]
  input: "sorean bs?"
  relevant: ["Jam **16.00** masih kosong kak, mau aku pindahkan ke situ saja?", "Selepas zuhur teknisinya sudah penuh semua kak, paling geser ke Rabu 🙏"]
  irrelevant: ["Servis AC kami meliputi cuci filter, cek freon, dan pembersihan **unit luar** kak.", "Sore-sore memang enak ngadem di kamar kak, apalagi pakai AC terbaru kami ❄️"]
- language: en
  input: "walkable frm station?"
  relevant: ["We're right across the road, about two minutes door to door 🙂", "It's **six miles** along a motorway, so I'd grab a cab instead."]
  irrelevant: ["The station was built in **1887** and has a beautiful glass roof worth photographing.", "Check-in opens at 3 pm, and we can hold your bags until then 🙂"]
- language: id
  input: "Siapa yang harus saya hubungi soal slip pajak?"
  relevant: ["Silakan ke **bagian keuangan** di lantai tiga, atau melalui ekstensi 214.", "Tim penggajian yang menangani hal itu, Bapak dapat mengirim surel kepada mereka."]
  irrelevant: ["Slip pajak memuat **jumlah penghasilan** dan potongan Bapak selama satu tahun berjalan.", "Terima kasih telah menjadi wajib pajak yang taat, Bapak sungguh karyawan teladan."]
- language: id
  input: "blm prnh gym sm skali, bole ikut?"
  relevant: ["Separuh pesertanya juga mulai dari nol kok, pelatihnya bakal dampingin terus 💪", "Kelas ini khusus yg udah latihan setahun, mending mulai dari **Basic** dulu."]
  irrelevant: ["Gym kita baru aja ganti cat dan nambah kaca gede buat selfie 💪", "Handuk bisa disewa di resepsionis, **Rp10.000** sekali pakai dan wajib dibalikin."]
- language: en
  history: ["My export keeps failing.", "It's fixed now, please retry."]
  input: "y did it brake tho"
  relevant: ["One filename contained a slash, which our system mistook for a folder.", "Our storage filled up overnight, leaving nowhere to write new files. Sorry! 🙏"]
  irrelevant: ["Exports are available as **CSV, PDF or Excel** from the menu at top right.", "Thanks for being so patient! Customers like you make this job a joy 🙏"]
- language: id
  input: "seloyang ckp bt brp org"
  relevant: ["Sekitar **delapan sampai sepuluh** kak, tergantung tebal tipis potongannya ya 🍰", "Pas buat satu keluarga isi enam, masing-masing masih bisa nambah sedikit."]
  irrelevant: ["Seloyang harganya **Rp145.000** kak, sudah termasuk lilin dan pisau kue 🍰", "Satu loyang kami panggang selama 45 menit supaya teksturnya lembut dan wangi."]
- language: id
  history: ["Kucing gw mau disteril", "Bisa, Sabtu pagi ya."]
  input: "hrs puasa dl?"
  relevant: ["Mangkok makannya angkat dari Jumat tengah malem ya, biar aman pas dibius 🐱", "Terakhir dikasih makan **delapan jam** sebelum operasi, abis itu stop dulu."]
  irrelevant: ["Steril bikin kucing lebih kalem dan ga gampang kabur dari rumah lho 🐱", "Jahitannya biasanya kering dalam **sepuluh hari**, ntar tinggal kontrol sekali aja."]
- language: id
  input: "knp tagihan gw naek"
  relevant: ["Diskon pelanggan baru lo abis bulan kemaren, jadi sekarang balik ke tarif normal.", "Ada pembelian **kuota tambahan** Rp50.000 tanggal 12, selisihnya dari situ ya 🙏"]
  irrelevant: ["Tagihan lo bisa dibayar lewat minimarket, m-banking, atau dompet digital ya 🙏", "Tagihan selalu terbit tiap **tanggal 3** dan dikirim ke email yg lo daftarin."]
