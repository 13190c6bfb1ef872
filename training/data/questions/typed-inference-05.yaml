# Model-written and model-labelled.
- language: id
  questions:
    - {ask: "Bagaimana kaitan hipotesis dengan premis?", options: {sejalan: "Premis menjamin hipotesis", netral: "Premis tidak menentukan", kontradiksi: "Keduanya mustahil sama-sama benar"}}
  states:
    - {state: {premis: "Stasiun kecil di jalur selatan itu hanya melayani kereta barang sejak layanan penumpangnya dihentikan pada 2004.", hipotesis: "Stasiun itu dahulu melayani penumpang."}, answers: [sejalan]}
    - {state: {premis: "Stasiun kecil di jalur selatan itu hanya melayani kereta barang sejak layanan penumpangnya dihentikan pada 2004.", hipotesis: "Kereta barang di stasiun itu mengangkut semen."}, answers: [netral]}
    - {state: {premis: "Bupati petahana gagal mempertahankan jabatannya setelah kalah tipis dari seorang mantan guru dalam pemilihan bulan lalu.", hipotesis: "Bupati petahana mengumpulkan suara terbanyak."}, answers: [kontradiksi]}
    - {state: {premis: "Bupati petahana gagal mempertahankan jabatannya setelah kalah tipis dari seorang mantan guru dalam pemilihan bulan lalu.", hipotesis: "Bupati petahana akan menggugat hasil pemilihan bulan lalu."}, answers: [netral]}
    - {state: {premis: "Kain tenun dari desa itu dikerjakan sepenuhnya dengan tangan dan sehelai kain memerlukan waktu sedikitnya tiga bulan.", hipotesis: "Sehelai kain itu tidak bisa rampung dalam seminggu."}, answers: [sejalan]}
    - {state: {premis: "Kain tenun dari desa itu dikerjakan sepenuhnya dengan tangan dan sehelai kain memerlukan waktu sedikitnya tiga bulan.", hipotesis: "Kain desa itu dihasilkan oleh mesin otomatis."}, answers: [kontradiksi]}
    - {state: {premis: "Gempa bermagnitudo 5,4 yang berpusat di laut itu terasa hingga ibu kota provinsi, tetapi tidak berpotensi tsunami.", hipotesis: "Warga ibu kota provinsi berlarian keluar rumah saat gempa."}, answers: [netral]}
    - {state: {premis: "Gempa bermagnitudo 5,4 yang berpusat di laut itu terasa hingga ibu kota provinsi, tetapi tidak berpotensi tsunami.", hipotesis: "Episentrum gempa berada di tengah perkebunan teh."}, answers: [kontradiksi]}
    - {state: {premis: "Ia merantau ke Makassar pada usia tujuh belas tahun dan bekerja sebagai juru ketik sebelum mendirikan surat kabar.", hipotesis: "Ia meninggalkan daerah asalnya ketika masih remaja."}, answers: [sejalan]}
    - {state: {premis: "Ia merantau ke Makassar pada usia tujuh belas tahun dan bekerja sebagai juru ketik sebelum mendirikan surat kabar.", hipotesis: "Ia mendirikan surat kabar dengan tabungannya sebagai juru ketik."}, answers: [netral]}
    - {state: {premis: "Ekspor kopi provinsi itu tahun ini menembus rekor tertinggi, dengan Mesir dan Jepang sebagai pembeli utama.", hipotesis: "Ekspor kopi provinsi itu tahun lalu lebih besar daripada tahun ini."}, answers: [kontradiksi]}
    - {state: {premis: "Ekspor kopi provinsi itu tahun ini menembus rekor tertinggi, dengan Mesir dan Jepang sebagai pembeli utama.", hipotesis: "Kopi dari provinsi itu laku di luar negeri."}, answers: [sejalan]}
- language: id
  questions:
    - {ask: "Berdasarkan premis saja, apakah hipotesis benar?", options: {contradiction: "Jelas keliru", entailment: "Jelas benar", neutral: "Belum tentu"}}
  states:
    - {state: {premis: "Masjid tua itu dibangun dari kayu ulin tanpa paku dan masih dipakai untuk salat berjemaah hingga sekarang.", hipotesis: "Kayu ulin untuk masjid itu didatangkan lewat sungai."}, answers: [neutral]}
    - {state: {premis: "Masjid tua itu dibangun dari kayu ulin tanpa paku dan masih dipakai untuk salat berjemaah hingga sekarang.", hipotesis: "Masjid itu sudah lama terbengkalai dan tak didatangi siapa pun."}, answers: [contradiction]}
    - {state: {premis: "Ganda putri unggulan kedua itu mundur sebelum semifinal dimulai karena salah satu pemainnya mengalami cedera lutut.", hipotesis: "Pasangan itu tidak menjuarai turnamen tersebut."}, answers: [entailment]}
    - {state: {premis: "Ganda putri unggulan kedua itu mundur sebelum semifinal dimulai karena salah satu pemainnya mengalami cedera lutut.", hipotesis: "Mereka bertarung tiga gim di semifinal turnamen itu."}, answers: [contradiction]}
    - {state: {premis: "Dari dua ratus pelamar beasiswa tahun ini, hanya tiga puluh orang yang dinyatakan lolos ke tahap wawancara.", hipotesis: "Mayoritas pelamar gugur sebelum wawancara."}, answers: [entailment]}
    - {state: {premis: "Dari dua ratus pelamar beasiswa tahun ini, hanya tiga puluh orang yang dinyatakan lolos ke tahap wawancara.", hipotesis: "Tiga puluh pelamar itu mengikuti tahap wawancara secara daring."}, answers: [neutral]}
    - {state: {premis: "Film garapan sutradara muda itu tayang perdana di Busan sebelum diputar di bioskop Indonesia enam bulan kemudian.", hipotesis: "Penonton bioskop Jakarta menyaksikan film itu lebih dahulu daripada penonton Busan."}, answers: [contradiction]}
    - {state: {premis: "Film garapan sutradara muda itu tayang perdana di Busan sebelum diputar di bioskop Indonesia enam bulan kemudian.", hipotesis: "Film garapan sutradara muda itu meraih penghargaan di Busan."}, answers: [neutral]}
    - {state: {premis: "Kemarau panjang membuat sumur di enam desa mengering sehingga warga bergantung pada kiriman air dari truk tangki.", hipotesis: "Warga tidak bisa lagi menimba air dari sumur-sumur itu."}, answers: [entailment]}
    - {state: {premis: "Kemarau panjang membuat sumur di enam desa mengering sehingga warga bergantung pada kiriman air dari truk tangki.", hipotesis: "Truk tangki mengirim air ke enam desa dua kali sepekan."}, answers: [neutral]}
    - {state: {premis: "Tumbuhan parasit ini tidak memiliki daun maupun klorofil dan memperoleh seluruh makanannya dari akar tanaman inang.", hipotesis: "Tumbuhan ini membuat makanannya sendiri melalui fotosintesis."}, answers: [contradiction]}
    - {state: {premis: "Tumbuhan parasit ini tidak memiliki daun maupun klorofil dan memperoleh seluruh makanannya dari akar tanaman inang.", hipotesis: "Hidup tumbuhan ini bergantung pada tumbuhan lain."}, answers: [entailment]}
- language: id
  questions:
    - {ask: "Pilih label inferensi untuk pasangan kalimat ini.", options: {entailment: "Mengikuti dari premis", neutral: "Hanya dugaan", contradiction: "Tidak cocok dengan premis"}}
  states:
    - {state: {premis: "Pembangunan bendungan yang semula ditargetkan selesai pada 2020 baru rampung tiga tahun kemudian akibat sengketa lahan.", hipotesis: "Proyek bendungan itu tuntas sesuai jadwal awal."}, answers: [contradiction]}
    - {state: {premis: "Pembangunan bendungan yang semula ditargetkan selesai pada 2020 baru rampung tiga tahun kemudian akibat sengketa lahan.", hipotesis: "Bendungan itu selesai pada 2023."}, answers: [entailment]}
    - {state: {premis: "Kebun binatang kota menyambut kelahiran dua anak harimau sumatra dari induk yang didatangkan dari Jambi.", hipotesis: "Kedua anak harimau sumatra itu berkelamin jantan."}, answers: [neutral]}
    - {state: {premis: "Raja ketiga itu mangkat tanpa pernah memiliki keturunan sehingga takhta jatuh ke tangan adik laki-lakinya.", hipotesis: "Putri kandung raja ketiga menikah dengan seorang panglima."}, answers: [contradiction]}
    - {state: {premis: "Raja ketiga itu mangkat tanpa pernah memiliki keturunan sehingga takhta jatuh ke tangan adik laki-lakinya.", hipotesis: "Raja ketiga bukan anak tunggal."}, answers: [entailment]}
    - {state: {premis: "Ratusan buruh pabrik sepatu berunjuk rasa di depan kantor gubernur untuk menuntut pembayaran upah yang tertunggak.", hipotesis: "Gubernur menemui perwakilan buruh pabrik sepatu di kantornya."}, answers: [neutral]}
    - {state: {premis: "Perpustakaan daerah kini buka setiap hari hingga pukul sembilan malam dan tidak lagi memungut biaya keanggotaan.", hipotesis: "Dahulu anggota perpustakaan itu harus membayar."}, answers: [entailment]}
    - {state: {premis: "Perpustakaan daerah kini buka setiap hari hingga pukul sembilan malam dan tidak lagi memungut biaya keanggotaan.", hipotesis: "Perpustakaan daerah kini libur pada hari Minggu."}, answers: [contradiction]}
    - {state: {premis: "Bahasa daerah tersebut kini dituturkan oleh kurang dari seratus orang yang semuanya berusia di atas enam puluh tahun.", hipotesis: "Para penutur bahasa daerah tersebut tinggal di satu kampung."}, answers: [neutral]}
    - {state: {premis: "Bahasa daerah tersebut kini dituturkan oleh kurang dari seratus orang yang semuanya berusia di atas enam puluh tahun.", hipotesis: "Anak-anak setempat fasih bercakap dalam bahasa itu."}, answers: [contradiction]}
    - {state: {premis: "Maskapai itu membuka penerbangan langsung dari Kupang ke Darwin dua kali sepekan dengan pesawat berkapasitas tujuh puluh kursi.", hipotesis: "Penumpang dari Kupang bisa terbang ke Darwin tanpa transit."}, answers: [entailment]}
    - {state: {premis: "Maskapai itu membuka penerbangan langsung dari Kupang ke Darwin dua kali sepekan dengan pesawat berkapasitas tujuh puluh kursi.", hipotesis: "Penerbangan dari Kupang ke Darwin itu berangkat setiap Selasa dan Sabtu."}, answers: [neutral]}
