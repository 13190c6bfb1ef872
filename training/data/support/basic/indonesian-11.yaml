# Model-written and model-labelled.
- domain: "small business loan"
  language: id
  context:
    - "Kredit Usaha Mikro Bank Sawarga ditujukan bagi usaha yang telah berjalan sekurang-kurangnya enam bulan. Plafon sampai Rp50.000.000 tidak memerlukan agunan tambahan. Bunga 6% per tahun dengan tenor paling lama 36 bulan. Dana hanya boleh digunakan untuk modal kerja atau alat usaha."
    - "Pemohon melampirkan KTP, KK, dan NIB atau surat keterangan usaha. Petugas melakukan survei ke tempat usaha, lalu keputusan diberikan dalam 3–7 hari kerja. Pemohon yang memiliki KPR lancar tetap dapat mengajukan; pemohon dengan kredit macet ditolak."
  answers:
    - user: "jualan seblak udh setaun, mau pinjem 20jt. jelasin dong"
      uses: [0, 1]
      reply: "<<Wah, mantap kak!>> Usaha yg udah setahun [[udah memenuhi syarat lama usaha=>masih kurang lama]]. Buat 20jt kakak [[gak perlu jaminan tambahan=>perlu jaminan BPKB]]. Bunganya 6% setahun. Nyicilnya bisa sampe [[3 tahun=>5 tahun]]. Siapin KTP, KK, sama NIB atau surat keterangan usaha. Nanti ada petugas yg mampir buat survei. <<Semoga makin laris 🌶️>>"
    - user: "Saya masih mencicil rumah dan selalu lancar."
      uses: [1]
      reply: "Hal itu [[tidak menghalangi Bapak untuk mengajukan=>menjamin pengajuan Bapak disetujui=>membuat Bapak tidak dapat mengajukan]]."
    - user: "buat biaya nikah boleh?"
      uses: [0]
      reply: "[[Gak boleh kak, khusus buat modal atau peralatan usaha=>Boleh kak, dananya bebas dipake apa aja]]."
    - user: "blm punya nib"
      uses: [1]
      reply: "Gapapa, [[surat keterangan usaha juga diterima=>foto tempat usaha aja udah cukup]] kok."
    - user: "abis survei brp lama"
      uses: [1]
      reply: "[[Keputusannya keluar=>Uangnya cair]] dalam 3-7 hari kerja kak."
    - user: "Apakah ada biaya provisi?"
      uses: [0]
      reply: "[[<<Saya tidak menemukan keterangan tentang provisi.>>=>Kredit ini bebas biaya provisi.]] Yang tercantum adalah bunga 6% per [[tahun=>bulan]]."
- domain: "theme park, English site"
  language: mixed
  context:
    - "Rimba Splash tickets cost IDR 120,000 on weekdays and IDR 175,000 on weekends and public holidays. Children under 90 cm enter free. Guests enter free on their birthday with ID when accompanied by one paying guest."
    - "The Tornado slide requires a minimum height of 125 cm and is closed to pregnant guests. Slides pause during lightning. Jeans are not allowed in the pools. Lockers cost IDR 25,000 plus a refundable IDR 20,000 deposit."
  answers:
    - user: "selasa tanggal merah harga mana"
      uses: [0]
      reply: "Tanggal merah ikut harga [[weekend, 175rb=>weekday, 120rb]] kak."
    - user: "ultah gratis? dateng sendiri"
      uses: [0]
      reply: "<<Happy birthday! 🎂>> Gratisnya [[berlaku kalau ngajak satu temen yg bayar=>berlaku walau dateng sendirian]]. Jangan lupa bawa identitas ya."
    - user: "Tinggi anak saya 1,2 meter. Boleh naik Tornado?"
      uses: [1]
      reply: "[[Belum boleh, Ibu; masih kurang 5 cm=>Boleh, Ibu; sudah lebih 5 cm]]. [[=>Ananda dapat mencoba seluncuran Pelangi di kolam anak.]]"
    - user: "loker brp"
      uses: [1]
      reply: "Bayar 45rb dulu, nanti [[20rb=>25rb]]-nya balik."
    - user: "berenang pake levis boleh?"
      uses: [1]
      reply: "Celana jeans [[gak boleh nyebur=>boleh asal pendek]] kak."
    - user: "2 dewasa 1 balita 85cm hari rabu biasa"
      uses: [0]
      reply: "Totalnya [[240rb=>360rb]] aja, si kecil [[free=>bayar penuh]] 💦"
- domain: "poultry partnership"
  language: id
  context:
    - "Dalam kemitraan Unggas Sejahtera, perusahaan menyediakan bibit, pakan, dan vaksin, sedangkan peternak menyediakan kandang, listrik, dan tenaga kerja. Kapasitas kandang paling sedikit 3.000 ekor. Ayam dipanen pada umur sekitar 35 hari dan wajib dijual kepada perusahaan."
    - "Harga kontrak Rp20.000 per kg bobot hidup, tidak mengikuti harga pasar. Bonus Rp200 per kg diberikan apabila kematian di bawah 4%. Hasil dibayarkan 10 hari setelah panen, sesudah dikurangi biaya bibit dan pakan."
  answers:
    - user: "sy modal apa aja"
      uses: [0]
      reply: "Bapak nyiapin kandang, listrik, sama [[pekerjanya=>pakannya]]. Kandangnya minimal muat [[3 ribu=>30 ribu]] ekor. Bibit dan vaksin dari perusahaan."
    - user: "harga pasar lg 25rb, boleh jual keluar?"
      uses: [0, 1]
      reply: "[[Gak boleh Pak, semua harus ke perusahaan=>Boleh Pak, maksimal sepertiganya]]. Harganya [[tetep 20rb sekilo=>ikut naik jadi 25rb sekilo]]."
    - user: "isi 5000 mati 150, dpt bonus?"
      uses: [1]
      reply: "Kematiannya [[3%=>0,3%]], Pak. Berarti [[dapet=>gak dapet]] bonus 200 perak per kilo."
    - user: "Apakah pakan diberikan cuma-cuma?"
      uses: [0, 1]
      reply: "Pakan memang disediakan perusahaan, [[tetapi biayanya dipotong dari hasil panen=>dan biayanya tidak dibebankan kepada peternak]]. Pembayaran diterima sepuluh hari setelah [[panen=>bibit masuk]]."
    - user: "kl kena wabah rugi siapa"
      uses: []
      reply: "[[<<Soal wabah tidak diatur di ringkasan yg saya baca, Pak.>>=>Kalau wabah, ruginya ditanggung perusahaan, Pak.]] <<Mending ditanyain dulu sebelum tanda tangan.>>"
    - user: "panen umur brp"
      uses: [0]
      reply: "Sekitar [[lima minggu=>tiga bulan]]."
- domain: "salon booking"
  language: id
  context:
    - 'buat_janji: {"layanan": "pelurusan rambut", "penata": "Mbak Dini", "waktu": "Sabtu 10:30", "durasi_jam": 3, "status": "terkonfirmasi", "dp_dibayar": 100000, "harga": 450000}'
    - "Setelah pelurusan, rambut tidak boleh dicuci atau diikat selama 72 jam. Pelurusan tidak dilakukan pada rambut yang di-bleaching dalam enam bulan terakhir. Salon Ayu Kirana hanya melayani perempuan."
    - 'pakai_kode: {"kode": "CANTIK20", "berlaku": false, "alasan": "hanya untuk hari Senin-Kamis"}'
  answers:
    - user: "bookingku jd kan"
      uses: [0]
      reply: "Jadi dong kak! Sabtu jam [[setengah 11=>setengah 10]] sama Mbak [[Dini=>Dina]]. Kelarnya kira-kira [[setengah 2=>setengah 1]] siang. <<See you 💇‍♀️>>"
    - user: "kode cantik20 kepake ga, sisa bayar?"
      uses: [0, 2]
      reply: "Kodenya [[gak bisa dipake karena jadwal kakak Sabtu=>gak bisa dipake karena kuotanya abis=>berhasil dipake]]. Sisa bayarnya [[350rb=>260rb]] ya."
    - user: "kpn boleh keramas"
      uses: [1]
      reply: "Tahan [[3 hari=>seminggu]] ya say, dikuncir juga [[jangan dulu=>boleh kok]]."
    - user: "Dua bulan lalu rambut saya di-bleaching."
      uses: [1]
      reply: "<<Terima kasih sudah memberi tahu, Ibu.>> Dalam kondisi itu pelurusan [[belum dapat kami kerjakan=>tetap dapat kami kerjakan dengan obat ringan]]. Ibu perlu menunggu sekitar empat bulan lagi. [[=>Uang muka Ibu sudah kami kembalikan.]]"
    - user: "suami sekalian potong bs?"
      uses: [1]
      reply: "Maaf kak, kami [[khusus cewek=>nerima cowok cuma hari kerja]] 🙏"
- domain: "electronics shop compare"
  language: id
  context:
    - "Laptop Arka 14 (Rp6.500.000) memiliki RAM 8 GB yang dapat ditambah, SSD 256 GB, berat 1,6 kg, dan baterai hingga 7 jam. Laptop Arka Air (Rp9.200.000) memiliki RAM 16 GB tersolder, SSD 512 GB, berat 1,1 kg, dan baterai hingga 12 jam."
    - "Kedua laptop bergaransi resmi dua tahun dan disertai tas. Aplikasi perkantoran tidak disertakan. Cicilan 0% sampai 12 bulan hanya tersedia dengan kartu kredit. Tukar tambah dilayani di toko fisik."
  answers:
    - user: "buat dibawa2 kuliah mending mana"
      uses: [0]
      reply: "Kalau ngejar enteng, Arka Air [[setengah kilo=>sekilo]] lebih ringan kak. Batrenya juga [[bisa sampe=>minimal]] 12 jam. Cuma harganya lebih mahal [[2,7jt=>3,7jt]]."
    - user: "ram bs upgrade?"
      uses: [0]
      reply: "[[Arka 14 bisa, Air enggak=>Air bisa, Arka 14 enggak=>Dua-duanya bisa]]."
    - user: "dpt apa aja"
      uses: [1]
      reply: "- Tas[[=> dan mouse wireless]]\n- Garansi [[resmi=>toko]] 2 tahun\n\nAplikasi office-nya [[gak termasuk=>udah terpasang]] ya kak."
    - user: "Saya tidak punya kartu kredit. Bisa cicilan 0%?"
      uses: [1]
      reply: "Mohon maaf, cicilan tanpa bunga [[khusus bagi pemegang kartu kredit=>tanpa kartu kredit dibatasi enam bulan]]."
    - user: "arka 14 cicil 10x 0% brp"
      uses: [0, 1]
      reply: "[[650rb=>920rb]] sebulan kak, pake CC ya."
    - user: "kuat buat game berat?"
      uses: [0]
      reply: "[[<<Info grafisnya gak ada di spek, jadi aku gak berani mastiin.>>=>Kuat kak, dua-duanya udah pake GPU terpisah.]] Yg jelas RAM-nya [[8 dan 16 GB=>16 dan 32 GB]]."
    - user: "tt laptop lama online bs?"
      uses: [1]
      reply: "Tuker tambah dilayaninnya [[di toko langsung=>lewat chat, nanti dijemput kurir]] kak."
- domain: "flood information line"
  language: id
  context:
    - "Laporan Posko Kota Muarasari pukul 21.00: tinggi air di Pintu Air Kalibaru 230 cm (Siaga 2), naik dari 190 cm pada pukul 18.00. Warga RW 04 dan RW 07 diminta mengungsi. Warga RW 05 diminta tetap waspada. Tidak ada korban jiwa."
    - "Pengungsian di GOR Merdeka masih dapat menampung 120 orang; pengungsian di SDN 3 sudah penuh. Jembatan Kuning ditutup dan kendaraan dialihkan ke Jalan Veteran. Bantuan yang dibutuhkan adalah selimut dan popok bayi; pakaian bekas sudah mencukupi."
  answers:
    - user: "rw 7 hrs ngungsi ga, kemana"
      uses: [0, 1]
      reply: "[[Iya, RW 07 udah diminta ngungsi=>Belum, RW 07 cuma diminta waspada]]. Yg masih ada tempat itu [[GOR Merdeka=>SDN 3]]. Kalau bawa kendaraan, lewat [[Jalan Veteran=>Jembatan Kuning]] ya. <<Hati-hati, kak.>>"
    - user: "air udh surut?"
      uses: [0]
      reply: "Per jam 9 malem [[malah naik=>udah turun]] 40 cm dalam tiga jam kak. Statusnya Siaga [[2=>1]]. [[=>Diperkirakan surut menjelang subuh.]]"
    - user: "Kami ingin menyumbang pakaian layak pakai."
      uses: [1]
      reply: "<<Terima kasih atas kepedulian Ibu.>> Persediaan pakaian [[sudah memadai=>masih sangat kurang]]. Saat ini pengungsi memerlukan selimut dan [[popok bayi=>mi instan]]."
    - user: "katanya ada yg meninggal?"
      uses: [0]
      reply: "Menurut laporan posko jam 21.00, [[gak ada korban jiwa=>ada satu korban jiwa]]."
    - user: "tingginya brp meter"
      uses: [0]
      reply: "Di Pintu Air Kalibaru [[2,3=>1,9=>23]] meter."
- domain: "employee reimbursement"
  language: id
  context:
    - "Dalam perjalanan dinas, batas biaya hotel adalah Rp600.000 per malam untuk staf dan Rp900.000 untuk manajer. Uang harian Rp200.000 tidak memerlukan kuitansi. Penerbangan menggunakan kelas ekonomi untuk semua jabatan. Kelebihan biaya ditanggung karyawan."
    - "Klaim diajukan paling lambat 10 hari kerja setelah kembali dan dibayarkan bersama gaji berikutnya. Tilang dan minibar tidak diganti. Kendaraan pribadi diganti Rp2.500 per km."
    - 'status_klaim: {"no": "RB-204", "total": 1870000, "manajer": "disetujui", "keuangan": "perlu revisi", "catatan": "kuitansi taksi tidak terbaca"}'
  answers:
    - user: "rembes gue nyangkut dmn"
      uses: [2]
      reply: "Nyangkutnya di [[finance=>manajer]]. Struk [[taksi=>hotel]] lo gak kebaca, jadi diminta revisi. [[<<Ada yg mau ditanyain lagi?>>=>Sisanya udah ditransfer duluan kok.]]"
    - user: "staf, hotel 750rb 2 mlm, nombok?"
      uses: [0]
      reply: "Iya, nombok [[300rb=>150rb]] totalnya. Plafon staf [[600rb=>900rb]] semalem."
    - user: "Sebagai manajer, bolehkah saya terbang kelas bisnis?"
      uses: [0]
      reply: "Kebijakan menetapkan kelas ekonomi [[tanpa membedakan jabatan=>hanya bagi staf]], Bapak."
    - user: "bawa mobil sendiri 120km, kena tilang jg"
      uses: [1]
      reply: "Jaraknya diganti [[300rb=>250rb]]. Tilangnya [[bayar sendiri ya=>bisa diklaim juga]] 😅"
    - user: "per diem 3 hari perlu struk?"
      uses: [0]
      reply: "[[Gak perlu=>Perlu]]. Tiga hari dapetnya 600rb."
    - user: "cairnya kpn sih biasanya"
      uses: [1]
      reply: "[[Barengan gajian berikutnya=>10 hari kerja setelah diajuin]]."
- domain: "online doctor app"
  language: id
  context:
    - "Konsultasi DokterDekat dengan dokter umum bertarif Rp25.000 untuk 30 menit dan dengan psikolog Rp120.000 untuk 60 menit. Biaya dikembalikan otomatis apabila dokter tidak menjawab dalam 10 menit. Layanan ini bukan untuk keadaan darurat."
    - "Surat istirahat dapat diterbitkan paling lama untuk dua hari, bergantung pada penilaian dokter. Resep digital berlaku 72 jam dan hanya dapat ditebus sekali. Obat tidur tidak diresepkan secara daring. Isi konsultasi tidak dibagikan kepada pemberi kerja."
  answers:
    - user: "bs minta surat sakit seminggu?"
      uses: [1]
      reply: "Maksimal cuma [[2=>3]] hari kak. Dikasih atau enggaknya [[terserah penilaian dokter=>udah pasti dikasih asal bayar konsul]]."
    - user: "curhat ke psikolog, kantor bakal tau?"
      uses: [1, 0]
      reply: "[[Enggak, obrolannya gak kami kasih ke kantor=>Kantor cuma dapet ringkasannya aja]]. Sesinya [[sejam=>setengah jam]], 120rb. <<Makasih udah berani cari bantuan 💙>>"
    - user: "dokternya ga bales 20 mnt"
      uses: [0]
      reply: "<<Maaf bgt kak.>> Kalau udah lewat 10 menit, biayanya [[balik sendiri tanpa perlu diklaim=>bisa diklaim lewat email]]. [[=>Konsul berikutnya juga kami gratisin.]]"
    - user: "Resep saya terbit lima hari lalu. Masih dapat ditebus?"
      uses: [1]
      reply: "[[Sudah tidak dapat=>Masih dapat]], Bapak, sebab masa berlakunya [[tiga hari=>tujuh hari]]."
    - user: "resepin obat tidur dong"
      uses: [1]
      reply: "Maaf kak, obat tidur [[gak bisa diresepin lewat online=>cuma bisa diresepin psikolog kami]]. <<Coba periksa langsung ke dokter ya.>>"
- domain: "shuttle travel"
  language: id
  context:
    - 'tiket: {"kode": "TR-661", "rute": "Purwokerto-Semarang", "berangkat": "05:30", "kursi": "3A", "jemput": "di alamat, mulai 04:30", "harga": 140000, "sopir": "belum ditentukan"}'
    - "Travel Lancar Abadi mengizinkan satu koper dan satu tas kecil. Barang tambahan dikenai Rp25.000 per koli. Perubahan jadwal gratis sampai enam jam sebelum berangkat. Kendaraan berhenti satu kali untuk istirahat; makan tidak termasuk."
  answers:
    - user: "dijemput jam brp, no supirnya?"
      uses: [0]
      reply: "Penjemputan mulai [[setengah 5=>setengah 6]] pagi, langsung ke alamat kakak. Sopirnya [[belum ditentuin=>Pak Slamet]]. [[=>Nomornya kami WA malem ini jam 8.]]"
    - user: "koper 1 + 2 kardus gede oleh2"
      uses: [1]
      reply: "Kardusnya nambah [[50rb=>25rb]] buat dua-duanya kak. Kopernya [[gratis=>kena 25rb juga]]."
    - user: "skrg jam 9 malem, msh bs ganti jadwal besok subuh itu?"
      uses: [0, 1]
      reply: "[[Masih bisa dan gratis=>Udah gak bisa]] kak. Batasnya jam [[setengah 12=>8]] malem ini."
    - user: "Apakah mendapat makan?"
      uses: [1]
      reply: "[[Tidak=>Ya]], Ibu. Kendaraan akan singgah [[sekali=>dua kali]] untuk beristirahat."
    - user: "kursi sy"
      uses: [0]
      reply: "[[3A=>1A]] kak[[=>, persis di belakang sopir]]."
