# Model-written and model-labelled.
- domain: "sharia savings"
  language: id
  context:
    - "Tabungan Niat Haji Bank Amanah Insani menggunakan akad wadiah, tanpa biaya administrasi dan tanpa bagi hasil. Setoran awal Rp100.000. Rekening dapat dibuka atas nama anak. Nasabah tidak memperoleh kartu ATM. Pendaftaran porsi dapat dilakukan setelah saldo mencapai Rp25.000.000."
    - 'rekening: {"saldo": 19000000, "autodebet": 500000, "tanggal_autodebet": 2, "autodebet_terakhir": "gagal, saldo sumber kurang", "denda": 0}'
  answers:
    - user: "Kapan saya bisa mendaftar porsi?"
      uses: [0, 1]
      reply: "Saldo Ibu masih kurang [[Rp6 juta=>Rp4 juta]]. Dengan setoran Rp500.000 per bulan, target tercapai dalam [[satu tahun=>setengah tahun]]. <<Semoga Allah memudahkan niat Ibu.>>"
    - user: "bln ini kok ga kepotong, didenda?"
      uses: [1]
      reply: "Autodebetnya gagal karena [[rekening sumbernya gak cukup=>sistem kami gangguan]] kak. [[Gak kena denda kok=>Dendanya 25rb]]."
    - user: "buat anak sd bs?"
      uses: [0]
      reply: "[[Bisa atas nama anaknya langsung=>Harus nunggu punya KTP dulu]], Bun. Mulainya cukup 100rb."
    - user: "ada potongan bulanan? dpt bagi hasil?"
      uses: [0]
      reply: "[[Dua-duanya gak ada=>Adminnya gak ada, bagi hasilnya dapet]] kak. Akadnya [[wadiah=>mudharabah]]."
    - user: "antrinya brp taun"
      uses: []
      reply: "[[<<Lama antrean haji gak ada di data saya, Pak.>>=>Antreannya sekarang sekitar 25 tahun, Pak.]] <<Silakan tanyakan ke petugas ya.>>"
    - user: "dpt atm?"
      uses: [0]
      reply: "[[Nggak=>Dapet]]."
- domain: "warehouse stock bot"
  language: id
  context:
    - 'stok: [{"barang": "semen 40 kg", "gudang_utara": 120, "gudang_selatan": 35, "minimum_total": 100}, {"barang": "cat putih 5 kg", "gudang_utara": 4, "gudang_selatan": 8, "minimum_total": 30}]'
    - 'buat_po: {"nomor": "PO-0912", "barang": "cat putih 5 kg", "jumlah": 50, "harga_satuan": 110000, "status": "draf", "perlu_persetujuan": "Pak Hendra", "terkirim_ke_pemasok": false}'
    - "Pesanan pembelian di atas Rp5.000.000 memerlukan persetujuan kepala gudang. Pemasok cat mengirim dalam empat hari setelah menerima pesanan."
  answers:
    - user: "apa yg mau abis"
      uses: [0]
      reply: "[[Cat putih=>Semen]] bos, tinggal [[selusin=>setengah lusin]] padahal minimumnya 30."
    - user: "po cat udh jalan?"
      uses: [1, 2]
      reply: "PO-0912 udah saya bikin buat 50 unit, nilainya [[5,5jt=>4,5jt]]. [[Masih draf, nunggu ACC Pak Hendra=>Udah di-ACC Pak Hendra dan dikirim ke supplier]]."
    - user: "ada order semen 150 sak cukup?"
      uses: [0]
      reply: "[[Cukup kalau dua gudang digabung=>Cukup dari gudang utara aja=>Gak cukup walau digabung]]. Abis itu sisanya cuma 5."
    - user: "Mengapa PO ini perlu persetujuan?"
      uses: [1, 2]
      reply: "Nilainya [[melewati ambang lima juta rupiah=>melampaui anggaran bulan ini]], Bapak."
    - user: "kl supplier nerima senin, dateng kpn"
      uses: [2]
      reply: "Sekitar [[Jumat=>Rabu]] bos."
    - user: "semen selatan"
      uses: [0]
      reply: "[[35=>120]] sak."
- domain: "island open trip"
  language: id
  context:
    - "Wisata Gabungan Pulau Kerang 3 hari 2 malam seharga Rp1.350.000 per orang mencakup kapal, penginapan, tujuh kali makan, alat snorkel, dan foto bawah air. Peserta boleh mendaftar sendirian. Titik kumpul di Dermaga Timur pukul 06.30. Pelampung dan pemandu disediakan bagi yang tidak bisa berenang."
    - "Perjalanan dilaksanakan jika terdapat sekurang-kurangnya delapan peserta. Jika dibatalkan karena cuaca, uang dikembalikan penuh. Di pulau tidak ada ATM dan listrik hanya menyala pukul 18.00–06.00. Lumba-lumba kadang terlihat pada pagi hari."
  answers:
    - user: "gabisa renang & sendirian, gpp?"
      uses: [0]
      reply: "Gapapa bgt kak, daftar solo boleh! Nanti ada pelampung dan [[guide yg nemenin=>kelas renang gratis]]. Foto underwater juga [[udah include=>bisa nambah 100rb]] 🐠"
    - user: "pasti liat lumba2?"
      uses: [1]
      reply: "[[Untung-untungan kak, kadang nongol pas pagi=>Pasti kak, tiap pagi selalu nongol]]."
    - user: "Bagaimana jika batal karena badai?"
      uses: [1]
      reply: "Dana Ibu kami kembalikan [[seratus persen=>dalam bentuk voucer]]."
    - user: "tips dong sblm brgkt"
      uses: [0, 1]
      reply: "<<### Biar trip-nya lancar>>\n- Bawa cash, [[di pulau gak ada ATM=>ATM di pulau cuma satu]]\n- Listrik nyalanya [[malem doang=>siang doang]]\n- Kumpul setengah 7 pagi di Dermaga [[Timur=>Barat]]"
    - user: "berdua brp"
      uses: [0]
      reply: "[[2,7jt=>2,5jt]] kak, udah sama makan 7x."
    - user: "kl yg daftar cm 5?"
      uses: [1]
      reply: "Masih kurang [[3=>5]] orang buat bisa jalan kak."
- domain: "account security, English sources"
  language: mixed
  context:
    - 'security_review: {"unknown_login": {"city": "Palembang", "device": "Windows PC", "time": "02:30"}, "sessions_revoked": true, "password_reset_link": "sent to r***@mail.example", "orders_placed": 0, "two_factor": "off"}'
    - "Reset links expire after 20 minutes. Deleted accounts can be restored within 30 days by logging in. We do not sell personal data, but we share delivery addresses with couriers."
  answers:
    - user: "akun gue dibobol kyknya"
      uses: [0, 1]
      reply: "Emang ada login asing dari [[Palembang=>Pekanbaru]] jam setengah 3 pagi. Sesi login-nya udah aku putus. Untungnya [[gak ada order yg dibikin=>order-nya udah aku batalin]]. Link reset udah dikirim ke email lo, buruan pake sebelum [[20 menit=>2 jam]]."
    - user: "2fa ku nyala?"
      uses: [0]
      reply: "[[Masih mati=>Udah nyala]] kak. [[<<Saranku sih diaktifin.>>=>Kodenya dikirim lewat SMS tiap login.]]"
    - user: "Apakah data saya diberikan kepada pihak lain?"
      uses: [1]
      reply: "Kami tidak menjual data pribadi Bapak. [[Alamat pengiriman memang kami teruskan kepada kurir=>Alamat pengiriman pun tidak kami bagikan kepada siapa pun]]."
    - user: "kehapus akun 2 minggu lalu, bs balik?"
      uses: [1]
      reply: "[[Masih bisa, tinggal login lagi aja=>Udah gak bisa, hapusnya permanen=>Masih bisa, kirim foto KTP ke CS]] 😊"
    - user: "kasih alamat yg ngehack"
      uses: [0]
      reply: "<<Itu gak bisa aku bantu.>> Yg tercatat, perangkatnya [[PC Windows=>HP Android]]."
- domain: "tailor"
  language: id
  context:
    - "Penjahit Rapi Jali menerima jahit kemeja Rp150.000, kebaya Rp400.000, dan potong celana Rp20.000. Harga belum termasuk kain. Kemeja lengan panjang memerlukan 2 meter kain. Pengerjaan dua minggu; layanan kilat tiga hari dikenai tambahan 50%. Potong celana dapat ditunggu."
    - "Pelanggan dapat mengirim contoh pakaian sebagai pengganti pengukuran. Jika hasil kurang pas, perbaikan gratis. Sisa kain dikembalikan. Pesanan Lebaran ditutup pada hari kesepuluh Ramadan."
  answers:
    - user: "kebaya buat wisuda 5 hari lg 😭"
      uses: [0]
      reply: "[[Masih keburu pake kilat, 3 hari jadi=>Gak keburu, paling cepet dua minggu]] mbak. Ongkos kilatnya total [[600rb=>450rb]], kain dari mbak ya."
    - user: "suami ga sempet dateng ngukur"
      uses: [1]
      reply: "[[Kirim aja bajunya buat contoh=>Nanti kami yg dateng ke rumah]], Bu. Kalau kurang pas, dipermak gratis."
    - user: "Tiga kemeja lengan panjang perlu berapa meter?"
      uses: [0, 1]
      reply: "Siapkan [[enam=>empat setengah]] meter, Bapak. Kain yang tersisa akan kami [[serahkan kembali=>jadikan masker]]."
    - user: "motong jeans lama ga"
      uses: [0]
      reply: "[[Bisa ditungguin=>Tiga hari]] mas, 20rb."
    - user: "order lebaran pas puasa ke 15 bs?"
      uses: [1]
      reply: "[[Udah close order=>Masih open]] kak 🙏"
- domain: "vocational training programme"
  language: id
  context:
    - "Balai Latihan Karya Mandiri membuka pelatihan las, menjahit, dan barista selama 30 hari tanpa biaya. Peserta memperoleh makan siang, seragam, dan uang transportasi Rp25.000 per hari hadir. Pendaftar berusia sekurang-kurangnya 18 tahun, tanpa batas usia atas, dan tidak sedang bersekolah."
    - "Kuota setiap kejuruan 16 orang dan diseleksi melalui wawancara. Ijazah tidak disyaratkan. Lulusan mengikuti uji sertifikasi gratis dan dibantu mencari tempat magang, tetapi tidak dijamin memperoleh pekerjaan. Asrama tersedia bagi peserta dari luar kabupaten."
  answers:
    - user: "umur 47 ga tamat smp bs ikut?"
      uses: [0, 1]
      reply: "[[Bisa daftar Pak=>Belum bisa Pak]]. Umurnya [[gak ada batas atas=>maksimal 35]], dan ijazah juga gak diminta."
    - user: "beneran gratis? dpt apa"
      uses: [0]
      reply: "Beneran gratis kak. Malah dapet maksi, seragam, sama ongkos 25rb sehari. Kalau masuk terus, ongkosnya kekumpul [[750rb=>600rb]]. [[=>Pulangnya dikasih alat kerja juga.]]"
    - user: "Apakah lulusan langsung disalurkan bekerja?"
      uses: [1]
      reply: "Kami membantu mencarikan tempat magang. Pekerjaan [[tidak kami jamin=>dijamin bagi yang lulus sertifikasi]]."
    - user: "rumah beda kabupaten, nginep dmn"
      uses: [1]
      reply: "[[Ada asramanya kok=>Harus cari kos sendiri]]."
    - user: "total yg diterima brp org"
      uses: [0, 1]
      reply: "Tiga jurusan kali 16, jadi [[48=>46]] orang. Seleksinya lewat [[wawancara=>tes tulis]]."
    - user: "ada kelas komputer?"
      uses: [0]
      reply: "Di daftar ini adanya las, jahit, sama [[barista=>tata rias]] kak."
- domain: "airport parking"
  language: id
  context:
    - "Parkir Inap Bandara Angkasa Raya bertarif Rp60.000 per 24 jam untuk mobil di area terbuka dan Rp85.000 di area beratap. Sepeda motor Rp20.000 per 24 jam. Bus antar-jemput ke terminal gratis dan berangkat setiap 15 menit sepanjang hari dan malam."
    - "Kunci dibawa oleh pemilik. Petugas membantu menghidupkan mobil yang akinya lemah tanpa biaya. Karcis hilang dikenai Rp50.000 dan pemilik harus menunjukkan STNK. Inap lebih dari lima hari memperoleh cuci mobil gratis."
  answers:
    - user: "mobil seminggu yg ada atapnya"
      uses: [0, 1]
      reply: "Tujuh hari [[595rb=>420rb]] kak. Dapet cuci mobil gratis juga."
    - user: "landing jam 1 pagi ada shuttle?"
      uses: [0]
      reply: "[[Ada, jalan terus 24 jam=>Gak ada, terakhir jam 11 malem]]. Berangkatnya tiap [[seperempat=>setengah]] jam."
    - user: "Bagaimana jika aki saya soak?"
      uses: [1]
      reply: "Petugas kami akan [[membantu menyalakan mesinnya=>mengganti akinya]] secara cuma-cuma, Bapak."
    - user: "karcis ilang"
      uses: [1]
      reply: "Kena [[gocap=>ceban]] dan tunjukin [[STNK=>boarding pass]] ya kak."
    - user: "kunci dititip?"
      uses: [1]
      reply: "[[Bawa aja=>Iya, titip di pos]]."
- domain: "bakery preorders"
  language: id
  context:
    - "Roti Mekar menjual kue ulang tahun 16 cm Rp160.000 (6–8 porsi) dan 22 cm Rp280.000 (12–16 porsi). Tulisan, lilin, dan pisau diberikan gratis. Kue dengan gambar khusus dipesan tiga hari sebelumnya, sedangkan kue biasa dapat dipesan pada hari yang sama."
    - "Semua kue dibuat tanpa rum, tetapi mengandung telur dan susu. Kue hanya diantar dengan mobil. Setelah pukul 20.00, roti didiskon 50%; diskon tidak berlaku untuk kue."
  answers:
    - user: "lupa ultah istri, hr ini bs??"
      uses: [0]
      reply: "<<Wkwk tenang Pak.>> Kue biasa [[bisa pesen hari ini juga=>harus pesen H-3]]. Tulisan sama lilinnya kami kasih gratis 🎂"
    - user: "buat 15 org"
      uses: [0]
      reply: "Ambil yg [[22 cm=>16 cm]] kak, 280rb."
    - user: "Apakah memakai rum? Anak saya juga alergi telur."
      uses: [1]
      reply: "Kue kami [[bebas rum=>memakai sedikit rum]], Ibu. Mohon diperhatikan, [[semuanya mengandung telur=>hanya varian cokelat yang mengandung telur]]."
    - user: "jam 8 lewat kuenya setengah harga?"
      uses: [1]
      reply: "Yg diskon [[rotinya aja=>roti sama kuenya]] kak."
    - user: "kirim pake ojek motor?"
      uses: [1]
      reply: "Kuenya kami anter [[pake mobil aja=>pake motor atau mobil]] ya kak. [[<<Mau dikirim ke daerah mana?>>=>Ongkirnya flat 15rb.]]"
- domain: "motor insurance claim"
  language: id
  context:
    - "Polis Komprehensif Perisai Oto mengenakan risiko sendiri Rp300.000 per kejadian. Kerusakan akibat banjir hanya ditanggung dengan perluasan jaminan. Kecelakaan dilaporkan dalam lima hari. Derek dan penggantian kaca di rumah tersedia tanpa biaya tambahan."
    - 'polis: {"perluasan": ["banjir", "tanggung jawab pihak ketiga hingga Rp10.000.000"], "tidak_diambil": ["gempa", "huru-hara"], "berakhir": "30 November", "bengkel_terdekat": "Karya Motor, 4 km"}'
  answers:
    - user: "mobil kerendem banjir, polisku cover?"
      uses: [0, 1]
      reply: "<<Ikut prihatin kak.>> [[Dicover, kakak ambil perluasan banjir=>Gak dicover, kakak gak ambil perluasan banjir]]. Dereknya juga gratis. Bengkel paling deket Karya Motor, 4 kiloan."
    - user: "baret dr 2 kejadian bayar brp"
      uses: [0]
      reply: "Own risk-nya [[600rb=>300rb]] buat dua kejadian itu."
    - user: "Saya menabrak pagar tetangga, kerugiannya Rp4 juta."
      uses: [0, 1]
      reply: "Polis Bapak [[mencakup=>tidak mencakup]] tanggung jawab pihak ketiga. Batasnya Rp10 juta. Mohon laporkan kejadian ini dalam [[lima=>empat belas]] hari."
    - user: "kl gempa?"
      uses: [1]
      reply: "Perluasan gempa [[gak kakak ambil=>udah ada di polis kakak]]."
    - user: "polis abis kpn"
      uses: [1]
      reply: "Akhir [[November=>Desember]] kak[[=>, dan bakal diperpanjang otomatis]]."
