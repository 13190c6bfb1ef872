# Model-written and model-labelled.
- domain: "house rental contract reader"
  language: id
  context:
    - "Pasal 3: Harga sewa rumah adalah Rp24.000.000 per tahun untuk masa 1 Maret 2026 sampai 28 Februari 2028. Kenaikan harga pada perpanjangan paling tinggi 10%. Penyewa memberitahukan niat memperpanjang dua bulan sebelum masa sewa berakhir."
    - "Pasal 5: Kerusakan atap, struktur, dan pompa air diperbaiki oleh Pemilik. Iuran lingkungan dan listrik dibayar Penyewa, sedangkan pajak bumi dan bangunan dibayar Pemilik. Penyewa boleh mengecat dan memasang AC, tetapi dilarang menyewakan kembali rumah tersebut."
    - "Pasal 8: Apabila rumah dijual, hak sewa tetap berlaku sampai masa sewa berakhir. Perselisihan diselesaikan terlebih dahulu melalui musyawarah."
  answers:
    - user: "genteng bocor siapa yg benerin"
      uses: [1]
      reply: "Itu jatahnya [[yg punya rumah=>kamu sebagai penyewa]], sesuai Pasal [[5=>8]]."
    - user: "rumahnya mau dijual, gue diusir?"
      uses: [2, 0]
      reply: "[[Enggak, lo tetep berhak tinggal sampe kontraknya abis=>Iya, lo dikasih dua bulan buat pindah]]. Kontrak lo jalan sampe Februari [[2028=>2027]]."
    - user: "Berapa harga tertinggi jika saya memperpanjang?"
      uses: [0]
      reply: "Paling tinggi [[Rp26.400.000=>Rp28.800.000]] setahun (Pasal 3). Sampaikan niat Ibu dua bulan [[sebelum=>sesudah]] kontrak berakhir."
    - user: "pasang ac boleh?"
      uses: [1]
      reply: "[[Boleh, ngecat juga boleh=>Gak boleh, ngecat juga dilarang]]."
    - user: "yg gue bayar apa aja selain sewa"
      uses: [1]
      reply: "Di Pasal 5 bagian lo itu listrik sama [[iuran lingkungan=>PBB]]. Pompa air rusak urusan pemilik."
    - user: "boleh pelihara anjing?"
      uses: []
      reply: "[[<<Di pasal-pasal yg gue liat gak ada soal hewan.>>=>Kontraknya ngelarang hewan peliharaan.]] <<Amannya tanya pemiliknya dulu.>>"
    - user: "sebulannya jatoh brp"
      uses: [0]
      reply: "[[2jt=>2,4jt]]."
- domain: "local news summariser"
  language: id
  context:
    - "Pasar Wage Kota Tirtayasa akan direnovasi mulai Juli selama delapan bulan dengan anggaran Rp14 miliar. Sebanyak 420 pedagang dipindahkan sementara ke Lapangan Kridosono dan dibebaskan dari retribusi selama relokasi. Dinas Perdagangan menjamin pedagang lama memperoleh kios kembali."
    - "Paguyuban pedagang mendukung renovasi, tetapi mengkhawatirkan sempitnya tempat parkir di lokasi sementara. Sebagian pedagang daging meminta pemindahan ditunda hingga setelah Iduladha. Dinas belum menanggapi permintaan tersebut."
  answers:
    - user: "ringkas dong"
      uses: [0, 1]
      reply: "Pasar Wage bakal dipugar [[8 bulan=>setahun]] mulai Juli, biayanya [[14 M=>14 juta]]. Pedagangnya ngungsi dulu ke Lapangan Kridosono. Paguyuban [[setuju aja=>nolak keras]], cuma waswas soal parkir."
    - user: "pedagang lama bakal dpt kios lg?"
      uses: [0]
      reply: "[[Iya, dinas udah ngejamin=>Belum tentu, nanti diundi]]. Selama pindah mereka juga gak ditarik retribusi."
    - user: "Apakah pemindahan jadi ditunda?"
      uses: [1]
      reply: "Penundaan diminta oleh [[sejumlah pedagang daging=>seluruh pedagang]]. Permintaan itu [[belum dijawab=>telah ditolak=>telah dikabulkan]] oleh dinas."
    - user: "bikinin judul"
      uses: [0]
      reply: "## Pasar Wage Direnovasi, 420 Pedagang [[Pindah Sementara=>Kehilangan Kios]]"
    - user: "kontraktornya siapa"
      uses: [0]
      reply: "[[Beritanya gak nyebut nama kontraktor=>Kontraktornya PT Karya Tirtayasa]]. Instansi yg disebut itu Dinas [[Perdagangan=>Pekerjaan Umum]]."
- domain: "crypto exchange, English"
  language: mixed
  context:
    - 'withdrawal: {"amount_idr": 12000000, "status": "on_hold", "reason": "password changed in the last 24 hours", "auto_release": "tomorrow 09:30 WIB", "action_needed": "none"}'
    - "Koinara charges 0.2% per trade. Rupiah withdrawals cost IDR 6,500. Coins sent on the wrong network may not be recoverable. Staking rewards are variable and paid weekly; staked coins can be unlocked at any time."
  answers:
    - user: "wd 12jt ketahan, scam ya"
      uses: [0]
      reply: "<<Aku paham kakak panik.>> WD-nya ditahan karena kakak [[baru ganti password=>belum verifikasi KTP]]. Besok jam [[setengah 10=>setengah 9]] pagi WIB bakal lepas sendiri. Kakak [[gak perlu ngapa-ngapain=>tinggal deposit 10% buat buka tahanannya]]."
    - user: "beli 5jt fee nya"
      uses: [1]
      reply: "[[Ceban=>Seceng=>Seratus ribu]] kak."
    - user: "salah network bs balik?"
      uses: [1]
      reply: "Jujur, [[ada kemungkinan gak bisa diselametin=>koinnya pasti balik dalam seminggu]] kak 😔"
    - user: "Apakah koin yang di-staking terkunci?"
      uses: [1]
      reply: "Bapak [[bebas membukanya kapan saja=>baru dapat membukanya setelah 30 hari]]. Imbalannya dibagikan setiap pekan dengan besaran yang [[berubah-ubah=>tetap]]."
    - user: "koin apa yg to the moon"
      uses: []
      reply: "<<Waduh, aku gak bisa ngeramal harga 😅>> [[<<Riset dulu sebelum beli ya.>>=>Tapi koin yg listing di Koinara rata-rata naik 30% kok.]]"
- domain: "fishing harbour office"
  language: id
  context:
    - "Prakiraan Pelabuhan Karang Anyar: Selasa gelombang 0,5–1,25 meter dengan angin 10 knot; Rabu gelombang 2,5–4 meter dengan angin 25 knot. Perahu di bawah 5 GT diimbau tidak melaut apabila gelombang melebihi 1,5 meter."
    - "Pemegang Kartu Nelayan dapat membeli solar bersubsidi paling banyak 30 liter per hari seharga Rp6.800 per liter. Es balok dijual Rp18.000. Lelang ikan dimulai pukul 05.30 dengan retribusi 3% dari nilai jual dan hasilnya dibayar tunai pada hari yang sama."
  answers:
    - user: "prau 3gt rabu aman ga"
      uses: [0]
      reply: "[[Diimbau jangan melaut=>Aman melaut]] Pak, ombak Rabu bisa sampe [[4 meter=>1,25 meter]]. Selasa lebih teduh."
    - user: "solar full jatah abis brp"
      uses: [1]
      reply: "Tiga puluh liter jadi [[204rb=>240rb]], Pak. Syaratnya punya [[Kartu Nelayan=>surat dari lurah]]."
    - user: "laku 2jt dipotong brp, duitnya kapan"
      uses: [1]
      reply: "Dipotong [[60rb=>30rb]] Pak. Uangnya [[langsung diterima kontan hari itu=>ditransfer besoknya]]."
    - user: "Pukul berapa lelang dimulai?"
      uses: [1]
      reply: "Pukul [[setengah enam=>setengah lima]] pagi."
    - user: "kamis gmn cuacanya"
      uses: [0]
      reply: "[[Prakiraan yg saya punya baru sampe Rabu=>Kamis ombaknya udah turun lagi]], Pak. <<Tanya lagi nanti ya.>>"
- domain: "franchise drinks"
  language: id
  context:
    - "Kemitraan Es Teh Juara Paket Gerobak seharga Rp9.500.000 mencakup gerobak, mesin segel, pelatihan, dan bahan untuk 500 gelas. Tidak ada royalti. Bubuk teh wajib dibeli dari pusat, sedangkan gula dan es boleh dibeli sendiri. Jarak antarmitra sekurang-kurangnya 1 km."
    - "Simulasi: harga jual Rp5.000 dan modal Rp2.200 per gelas. Simulasi tidak memperhitungkan sewa tempat dan gaji serta bukan jaminan keuntungan. Ongkos kirim gerobak ditanggung pusat untuk Pulau Jawa."
  answers:
    - user: "ada bagi hasil ke pusat?"
      uses: [0]
      reply: "[[Gak ada royalti sama sekali=>Ada royalti 5% sebulan]] kak. Cuma [[bubuk tehnya=>gula sama esnya]] wajib ambil dari kami."
    - user: "laku 100 cup untung brp"
      uses: [1]
      reply: "Di simulasi, untungnya [[280rb=>500rb]] kak. Itu [[belum=>udah]] dipotong sewa lapak sama gaji ya."
    - user: "Apa saja yang saya peroleh? Lokasi saya di Kediri."
      uses: [0, 1]
      reply: "<<Terima kasih atas minat Ibu.>> Dengan Rp9,5 juta, Ibu menerima:\n\n- Gerobak\n- [[Mesin penyegel gelas=>Lemari pendingin]]\n- Pelatihan\n- Bahan awal untuk 500 gelas\n\nPengiriman gerobak ke Kediri [[kami yang menanggung=>dibebankan kepada Ibu]]."
    - user: "600m dr rumah udh ada yg jual"
      uses: [0]
      reply: "Kalau itu mitra kami, jaraknya [[terlalu deket=>masih boleh]] kak. Minimal sekilo."
    - user: "bahan awal kl abis kejual jd brp duit"
      uses: [0, 1]
      reply: "Omzetnya [[2,5jt=>1,1jt]] kak 🧋"
    - user: "pasti untung?"
      uses: [1]
      reply: "[[Kami gak bisa jamin, angkanya cuma simulasi=>Pasti kak, rata-rata mitra balik modal sebulan]]."
- domain: "running event"
  language: id
  context:
    - "Lari Pagi Nusantara memiliki kategori 5K (Rp175.000, mulai 06.30, batas 60 menit), 10K (Rp275.000, mulai 06.00, batas 2 jam), dan 21K (Rp450.000, mulai 05.00, batas 3,5 jam). Semua peserta yang finis dalam batas waktu mendapat medali; kaus penamat khusus 21K."
    - "Paket lomba diambil Jumat atau Sabtu dan tidak dilayani pada hari lomba. Pos air tersedia setiap 2,5 km. Penitipan tas gratis. Foto peserta dapat diunduh tanpa biaya di larinusantara.example/foto. Nomor dada tidak boleh dialihkan."
  answers:
    - user: "cot hm jam brp"
      uses: [0]
      reply: "Start jam 5, jadi cut-off jam [[setengah 9=>setengah 8]] pagi 🏃"
    - user: "5k dpt medali + finisher tee?"
      uses: [0]
      reply: "Medali [[dapet, asal finish dalam sejam=>gak dapet]]. Finisher tee [[cuma buat 21K=>dapet juga]] kak."
    - user: "racepack ambil pas hari H?"
      uses: [1]
      reply: "[[Gak bisa, ambilnya Jumat atau Sabtu=>Bisa, sejam sebelum start]] ya."
    - user: "foto2nya bayar?"
      uses: [1]
      reply: "[[Gratis=>25rb per foto]] kak! Download aja di larinusantara.example/foto. Nitip tas juga gak bayar."
    - user: "Saya cedera. Bolehkah teman memakai nomor saya?"
      uses: [1]
      reply: "<<Semoga lekas pulih.>> Nomor dada [[hanya boleh dipakai oleh peserta yang terdaftar=>boleh dialihkan dengan surat kuasa]]."
    - user: "10k pace 9 menit/km kekejar?"
      uses: [0]
      reply: "[[Kekejar=>Gak kekejar]], pace segitu finish-nya sekitar 90 menit. Batasnya [[2 jam=>60 menit]]."
- domain: "domestic helper agency"
  language: id
  context:
    - "Yayasan Bakti Griya mengenakan biaya penempatan Rp2.500.000 satu kali. Gaji asisten rumah tangga mulai Rp2.200.000 dan pengasuh bayi mulai Rp3.500.000 per bulan, dibayarkan langsung kepada pekerja tanpa potongan yayasan. Semua calon telah menjalani pemeriksaan kesehatan."
    - "Dalam tiga bulan pertama, pengguna jasa berhak atas dua kali penggantian tanpa biaya. Pekerja berhak atas libur dua hari per bulan dan THR. Pengguna jasa dilarang menahan KTP pekerja. Wawancara dapat dilakukan melalui panggilan video."
  answers:
    - user: "kl ga cocok gmn sis"
      uses: [1]
      reply: "Kami gantiin gratis Bun, sampe [[2 kali=>cocok]] dalam [[3 bulan=>setahun]] pertama."
    - user: "Berapa pengeluaran bulan pertama untuk pengasuh bayi?"
      uses: [0]
      reply: "Sekurang-kurangnya [[Rp6.000.000=>Rp4.700.000]], terdiri atas gaji dan biaya penempatan. Biaya penempatan [[tidak berulang=>ditagih setiap tahun]]."
    - user: "ktp mbaknya sy pegang ya biar ga kabur"
      uses: [1]
      reply: "[[Gak boleh ya Bun, KTP pekerja dilarang ditahan=>Boleh Bun, selama tiga bulan pertama]]."
    - user: "gajinya dipotong yayasan?"
      uses: [0]
      reply: "[[Enggak, utuh buat mbaknya=>Iya, 10% tiap bulan]]."
    - user: "bs interview dulu? sehat kan"
      uses: [0, 1]
      reply: "Bisa, lewat video call juga oke. Semua kandidat udah [[medical check-up=>tes psikologi]] Bun. <<Mau cari yg seperti apa?>>"
- domain: "smart lock manual, English"
  language: mixed
  context:
    - "The Gembok Pintar G2 runs on four AA alkaline batteries for about ten months. If they die, hold a power bank to the USB-C port under the keypad or use the mechanical key. Settings are kept when batteries are replaced. Do not use rechargeable batteries."
    - "It stores 50 fingerprints and works without Wi-Fi; remote unlocking needs the separately sold hub. Guest PINs can be set to expire. It fits doors 35 to 60 mm thick and is not waterproof."
  answers:
    - user: "batre abis gue kekunci di luar!!"
      uses: [0]
      reply: "<<Jangan panik kak.>> Colok powerbank ke port USB-C di [[bawah keypad=>sisi dalam pintu]]. Atau buka pake kunci manualnya. Abis ganti batre, settingan [[gak bakal ilang=>harus diatur ulang]]."
    - user: "ga ada wifi bs dipake?"
      uses: [1]
      reply: "[[Bisa=>Gak bisa]] kak. Kalau mau buka dari jauh, butuh hub yg [[dijual terpisah=>udah ada di dus]]."
    - user: "Pintu saya setebal 4 cm. Apakah cocok?"
      uses: [1]
      reply: "[[Cocok=>Terlalu tipis]], Bapak. Rentang yang didukung adalah 3,5 sampai 6 cm."
    - user: "buat pager keujanan?"
      uses: [1]
      reply: "[[Jangan, dia gak tahan air=>Aman, udah IP65]]."
    - user: "bs bikin pin sementara buat tamu?"
      uses: [1]
      reply: "Bisa, PIN tamu [[bisa disetel biar kedaluwarsa sendiri=>otomatis dikirim lewat SMS]]. Sidik jarinya muat [[50=>100]]."
    - user: "batrenya apa"
      uses: [0]
      reply: "Empat biji [[AA alkaline=>AAA alkaline=>AA cas ulang]], awet sekitar 10 bulan."
- domain: "neighbourhood treasurer bot"
  language: id
  context:
    - "Laporan kas RT 05 bulan Juni: saldo awal Rp3.200.000, pemasukan iuran Rp2.000.000, pengeluaran untuk petugas sampah Rp800.000 dan lampu jalan Rp350.000. Iuran Rp50.000 per rumah per bulan. Dari 46 rumah, 40 telah membayar."
    - "Kerja bakti diadakan Minggu, 20 Juli, pukul 06.30 untuk membersihkan selokan. Konsumsi disediakan ibu-ibu PKK. Warga yang berhalangan tidak dikenai denda. Tamu yang menginap lebih dari 24 jam wajib dilaporkan kepada ketua RT."
  answers:
    - user: "kas sisa brp pak"
      uses: [0]
      reply: "Akhir Juni sisa [[4,05jt=>4,4jt=>5,2jt]], Pak. Pengeluaran paling gede buat [[tukang sampah=>lampu jalan]]."
    - user: "brp rumah blm bayar, siapa aja"
      uses: [0]
      reply: "Masih [[6=>4]] rumah, totalnya 300rb. [[<<Nama-namanya gak ada di laporan.>>=>Kebanyakan dari blok C.]]"
    - user: "ga ikut kerja bakti didenda?"
      uses: [1]
      reply: "[[Enggak kok=>Iya, 50rb]]. Kalau sempet, mulainya Minggu jam setengah 7 buat bersihin [[got=>lapangan]]. Makanannya udah disiapin ibu-ibu PKK 🍌"
    - user: "Mertua saya menginap tiga hari."
      uses: [1]
      reply: "[[Mohon dilaporkan kepada ketua RT=>Tidak perlu dilaporkan karena masih keluarga]], Ibu. <<Terima kasih.>>"
    - user: "bayar setaun sekalian brp"
      uses: [0]
      reply: "[[600rb=>500rb]] Pak[[=>, dapet bonus bebas ronda]]."
