# Model-written and model-labelled.
- domain: "pension fund, formal RAG with citations"
  language: id
  context:
    - "Peserta Dana Pensiun Purnabakti menyetor 3% dari gaji pokok, sedangkan pemberi kerja menyetor 6%. Usia pensiun normal adalah 56 tahun. Pensiun dipercepat dapat diambil mulai usia 46 tahun dengan masa kepesertaan sekurang-kurangnya sepuluh tahun."
    - "Saat pensiun, peserta dapat mengambil paling banyak 20% saldo secara sekaligus; sisanya dibayarkan bulanan. Apabila pensiunan meninggal, janda atau duda menerima 60% dari manfaat bulanan hingga menikah lagi atau meninggal."
    - "Pensiunan wajib melakukan verifikasi wajah setiap Januari dan Juli. Pembayaran ditunda apabila verifikasi terlewat dan dibayarkan secara rapel setelah verifikasi dilakukan."
  answers:
    - user: "Pensiun ayah saya tidak masuk bulan ini. Beliau lupa verifikasi."
      uses: [2]
      reply: "<<Terima kasih telah menghubungi kami, Ibu.>> Jika verifikasi terlewat, pembayaran memang ditahan sementara [3]. Hak ayah Ibu [[tidak hilang dan akan dibayarkan sekaligus begitu beliau melakukan verifikasi=>untuk bulan yang terlewat dinyatakan hangus]]. Ke depannya, verifikasi perlu dilakukan [[dua kali setahun=>setiap tiga bulan]]. <<Semoga beliau sehat selalu.>>"
    - user: "Gaji pokok saya Rp8 juta. Berapa total setoran tiap bulan?"
      uses: [0]
      reply: "Dari gaji Bapak dipotong [[Rp240.000=>Rp480.000]]. Perusahaan menambahkan [[dua kali lipatnya=>jumlah yang sama]]. Dengan demikian, setoran bulanannya [[Rp720.000=>Rp640.000]] [1]."
    - user: "umur 48, ikut 7 thn, bs pensiun dini?"
      uses: [0]
      reply: "Dari sisi umur udah memenuhi, Pak. [[Cuma masa kepesertaannya masih kurang tiga tahun=>Masa kepesertaannya juga udah cukup]]."
    - user: "Saldo Rp400 juta, bisakah diambil seluruhnya?"
      uses: [1]
      reply: "[[Tidak bisa=>Bisa]], Bapak. Dana yang dapat dicairkan di muka paling banyak [[Rp80 juta=>Rp240 juta]], dan selebihnya diterima setiap bulan."
    - user: "Almarhum suami menerima Rp3 juta per bulan. Bagaimana dengan saya?"
      uses: [1]
      reply: "<<Kami turut berdukacita, Ibu.>> Ibu berhak atas [[Rp1.800.000=>Rp3.000.000]] setiap bulan. Manfaat ini [[berhenti apabila Ibu menikah kembali=>tetap berlanjut meskipun Ibu menikah kembali]]. [[=>Kami juga memberikan santunan pemakaman.]]"
    - user: "Apakah manfaatnya kena pajak?"
      uses: []
      reply: "[[<<Dokumen yang tersedia bagi saya tidak membahas perpajakan.>>=>Manfaat pensiun dikenai pajak final sebesar 5%.]] <<Sebaiknya Bapak menanyakannya kepada petugas kami.>>"
- domain: "city bus"
  language: id
  context:
    - "Tarif Trans Kencana Rp4.000 sekali jalan. Pelajar dan lansia membayar Rp2.000 dengan kartu khusus. Perpindahan koridor dalam 90 menit tidak dikenai tarif lagi. Pembayaran menggunakan kartu uang elektronik atau QRIS; uang tunai tidak diterima."
    - 'cari_rute: {"dari": "Terminal Lama", "ke": "RSUD", "langkah": ["Koridor 2 sampai Simpang Lima, 20 menit", "Koridor 5 sampai RSUD, 15 menit"], "bus_terakhir": "20:30"}'
    - "Setiap Minggu pukul 06.00–10.00, Halte Balai Kota tidak dilayani karena hari bebas kendaraan. Barang tertinggal disimpan 30 hari di kantor Terminal Baru."
  answers:
    - user: "dr terminal lama ke rsud naik apa"
      uses: [1, 0]
      reply: "Naik Koridor [[2=>5]] dulu, turun di Simpang Lima. Abis itu sambung Koridor 5 sampe RSUD. Di bus totalnya sekitar [[35 menit=>sejam]]. Bayarnya [[sekali aja, 4rb, asal pindahnya dalam 90 menit=>dua kali, jadi 8rb, karena pindah koridor]]."
    - user: "jam 9 malem msh ada?"
      uses: [1]
      reply: "Buat rute itu [[udah abis=>masih ada]] kak, bus terakhirnya [[setengah 9=>setengah 10]]."
    - user: "bayar receh bs?"
      uses: [0]
      reply: "[[Cashless only=>Bisa asal uang pas]] kak. Pake e-money atau QRIS ya."
    - user: "Payung saya tertinggal di bus."
      uses: [2]
      reply: "Silakan menanyakannya ke kantor [[Terminal Baru=>Terminal Lama]], Ibu. Barang temuan kami simpan selama kurang lebih sebulan. [[<<Semoga lekas ditemukan.>>=>Payung Ibu sudah diamankan pengemudi.]]"
    - user: "anak smp pp seminggu 5 hari abis brp"
      uses: [0]
      reply: "Pake kartu pelajar cuma [[20rb=>40rb=>10rb]] seminggu, Bun."
    - user: "minggu jam 7 pagi turun balai kota bs?"
      uses: [2]
      reply: "Gak bisa kak, lagi [[CFD=>ada perbaikan halte]]. Haltenya dilayani lagi mulai jam [[10=>9]]."
- domain: "furniture maker"
  language: id
  context:
    - "Meja makan Jati Lawas berukuran 160 x 80 x 75 cm dengan berat 42 kg, terbuat dari jati solid, dan dijual Rp4.800.000 tanpa kursi. Kursi dijual Rp650.000 per buah. Produk hanya untuk penggunaan di dalam ruangan."
    - "Pesanan ukuran khusus dikerjakan sekitar 21 hari dan tidak dapat diretur. Pengiriman gratis untuk Jawa dan Bali; daerah lain mengikuti tarif kargo. Perakitan gratis hanya di Jepara dan Semarang. Garansi rayap dua tahun."
  answers:
    - user: "meja + 4 kursi brp gan"
      uses: [0]
      reply: "Satu set jadi [[7,4jt=>6,4jt=>4,8jt]] gan. Mejanya [[jati utuh=>multiplek lapis jati]] ya."
    - user: "ke denpasar free ongkir + dirakitin?"
      uses: [1]
      reply: "Ongkirnya [[free=>ikut tarif kargo]] karena Bali. Rakit gratisnya [[cuma buat Jepara sama Semarang=>juga dapet]] kak."
    - user: "Ruang saya panjangnya 1,5 meter. Apakah muat?"
      uses: [0, 1]
      reply: "Panjang mejanya 1,6 meter, sehingga [[kelebihan 10 cm=>masih tersisa 10 cm]]. Kami dapat membuatkan ukuran khusus dalam waktu kira-kira [[tiga minggu=>dua minggu]]. Harap diperhatikan, pesanan semacam itu [[tidak bisa dikembalikan=>dapat diretur dalam 21 hari]]."
    - user: "taro di taman keujanan gpp?"
      uses: [0]
      reply: "[[Jangan kak, ini khusus indoor=>Aman kak, jatinya tahan cuaca]]."
    - user: "kl dimakan rayap?"
      uses: [1]
      reply: "Ada garansinya [[24 bulan=>seumur hidup]] kak[[=>, langsung kami ganti unit baru]]."
    - user: "ke medan ongkirnya"
      uses: [1]
      reply: "Medan [[ngikut tarif kargo=>juga gratis ongkir]] kak, dan berat mejanya 42 kg. [[<<Nominal persisnya aku belum tau.>>=>Kira-kira 600rb lah.]]"
- domain: "remittance, English sources"
  language: mixed
  context:
    - 'quote: {"send": "1000 MYR", "rate_idr_per_myr": 3500, "fee": "10 MYR, charged on top", "rate_locked_minutes": 30}'
    - "Bank deposits to Indonesia usually arrive within two hours. Cash pickup is available at partner post offices; the recipient needs an ID card and the eight-digit code. Uncollected cash is returned to the sender after 21 days."
    - "A transfer can be cancelled only before it is paid out. The fee is not refunded. Senders must verify with a passport; a work permit alone is not accepted."
  answers:
    - user: "kirim 1000 ringgit emak dapet brp"
      uses: [0]
      reply: "Emak nerima [[3,5jt=>3.465.000=>350rb]], Mbak. Mbak bayarnya [[1.010 ringgit=>1.010 dolar]] udah sama ongkos. Kursnya dikunci [[setengah jam=>seharian]]."
    - user: "emak ga punya rekening"
      uses: [1]
      reply: "Bisa ambil tunai di [[kantor pos mitra=>minimarket mana aja]] kok. Emak tinggal bawa KTP sama kode [[8=>6]] angka. Kalau [[3 minggu=>3 hari]] gak diambil, uangnya balik ke Mbak."
    - user: "Paspor saya dipegang majikan, bisa pakai permit?"
      uses: [2]
      reply: "Mohon maaf, Ibu, [[izin kerja saja belum cukup; verifikasi harus dengan paspor=>paspor tidak diterima; verifikasi harus dengan izin kerja]]."
    - user: "udh cair tp mau batalin"
      uses: [2]
      reply: "Kalau udah cair [[gak bisa dibatalin lagi=>masih bisa dibatalin dalam dua jam]], Mas."
    - user: "ke bank brp lama"
      uses: [1]
      reply: "[[Biasanya=>Dijamin]] dua jam udah masuk[[=>, termasuk hari libur]]."
    - user: "kl batal ongkosnya balik?"
      uses: [0, 2]
      reply: "Ongkos 10 ringgitnya [[hangus=>balik utuh]] ya."
- domain: "futsal court"
  language: id
  context:
    - "Arena Gol memiliki lapangan vinil dan rumput sintetis. Tarif per jam Rp100.000 sebelum pukul 17.00 dan Rp160.000 sesudahnya. Bola dan rompi dipinjamkan tanpa biaya. Sepatu berpul dilarang di lapangan vinil."
    - 'jadwal_jumat: {"vinil": {"19:00": "terisi", "20:00": "terisi", "21:00": "kosong"}, "sintetis": {"19:00": "kosong", "20:00": "kosong", "21:00": "terisi"}}'
    - 'tahan_slot: {"lapangan": "sintetis", "jam": "19:00-21:00", "status": "ditahan", "batas_dp_menit": 60, "dp": 100000}'
  answers:
    - user: "jumat malem 2 jam ada? keep ya"
      uses: [1, 2]
      reply: "Ada bro, [[sintetis=>vinil]] jam 7 sampe 9 malem. Udah gue keep nih. DP [[100rb=>160rb]] ditunggu dalam [[sejam=>sehari]] ya ⚽"
    - user: "2 jam malem patungan 10 org"
      uses: [0]
      reply: "Totalnya 320rb, jadi seorang [[32rb=>20rb]]. Bola sama rompi [[dipinjemin gratis=>sewa ceban]]. [[=>Dapet air mineral segalon juga.]]"
    - user: "vinil jumat jam 8?"
      uses: [1]
      reply: "[[Udah ada yg booking=>Masih kosong]] bro. Vinil ada slot jam [[9=>7]] malem."
    - user: "Apakah pesanan kami sudah lunas?"
      uses: [2]
      reply: "[[Slot Bapak baru berstatus ditahan dan menunggu uang muka=>Pesanan Bapak sudah lunas dan terkonfirmasi]]. <<Silakan kabari kami bila ada kendala.>>"
    - user: "sepatu bola pul boleh di vinil?"
      uses: [0]
      reply: "[[Gak boleh=>Boleh]]."
    - user: "main siang lebih murah?"
      uses: [0]
      reply: "Iya, sebelum jam 5 sore hemat [[60rb=>100rb]] per jam."
- domain: "travel insurance"
  language: id
  context:
    - "Asuransi Jelajah Tenang membayar Rp500.000 untuk setiap kelipatan penuh empat jam keterlambatan penerbangan, paling banyak Rp2.000.000. Kehilangan bagasi diganti hingga Rp5.000.000. Uang tunai dan perhiasan dikecualikan."
    - "Biaya pengobatan di luar negeri ditanggung dengan sistem penggantian. Penyakit yang telah ada sebelumnya dan cedera akibat menyelam tidak ditanggung. Klaim diajukan paling lambat 30 hari setelah kembali ke Indonesia."
    - 'status_klaim: {"no": "KL-771", "diajukan": 3200000, "disetujui": 2700000, "tidak_disetujui": "vitamin, Rp500.000", "pembayaran": "dijadwalkan 18 Maret"}'
  answers:
    - user: "delay 9 jam dpt brp"
      uses: [0]
      reply: "Sembilan jam keitung dua blok 4 jam, jadi [[sejuta=>1,5jt=>2jt]] kak."
    - user: "Mengapa klaim saya tidak dibayar penuh?"
      uses: [2]
      reply: "Dari Rp3.200.000 yang Ibu ajukan, kami menyetujui Rp2.700.000. Selisihnya adalah biaya [[vitamin=>administrasi rumah sakit]] yang tidak disetujui. Dana [[direncanakan cair=>telah kami transfer]] pada 18 Maret. [[<<Mohon maaf apabila hasilnya belum sesuai harapan.>>=>Ibu dapat mengajukan banding dalam 14 hari.]]"
    - user: "di rs luar tinggal gesek kartu?"
      uses: [1]
      reply: "[[Sistemnya reimburse kak, jadi talangin dulu=>Iya kak, sistemnya cashless]]. Klaimnya maksimal 30 hari dari [[kakak balik ke Indo=>tanggal berobat]]."
    - user: "mau diving, cedera dicover?"
      uses: [1]
      reply: "Cedera pas nyelem [[masuk pengecualian=>ditanggung sampe 5jt]] kak 🤿"
    - user: "koper ilang isinya ada cincin emas"
      uses: [0]
      reply: "<<Ikut sedih dengernya kak.>> Bagasi ilang diganti [[sampai dengan=>rata]] 5jt. Cincinnya [[gak ikut diganti=>diganti terpisah]]."
    - user: "delay 3 jam?"
      uses: [0]
      reply: "[[Belum dapet=>Dapet 500rb]], kak."
- domain: "warung wholesale app"
  language: id
  context:
    - "Grosir Juragan menjual mi instan Rp112.000 per dus isi 40, minyak goreng Rp192.000 per karton isi 12 botol, dan gula Rp16.000 per kg. Belanja minimum Rp300.000. Pesanan sebelum pukul 16.00 diantar keesokan hari, kecuali hari Minggu."
    - "Fasilitas tempo 7 hari tersedia bagi warung yang telah menyelesaikan lima pesanan. Barang rusak harus ditunjukkan kepada kurir saat serah terima. Rokok tidak dihitung dalam promo apa pun."
    - 'profil_warung: {"nama": "Warung Bu Eni", "pesanan_selesai": 3, "koin": 14500, "sales": "Mas Fajar"}'
  answers:
    - user: "mi sebungkus jatohnya brp"
      uses: [0]
      reply: "Modalnya [[2.800=>2.500=>3.200]] per bungkus, Bu."
    - user: "bs ngutang dulu ga"
      uses: [1, 2]
      reply: "Bayar tempo [[belum kebuka=>udah kebuka]] buat warung Ibu. Syaratnya 5 pesanan selesai, Ibu [[kurang 2 lagi=>kurang 3 lagi]]. Temponya [[seminggu=>sebulan]] ya Bu."
    - user: "mi 1 dus minyak 1 karton bs dianter?"
      uses: [0]
      reply: "Totalnya 304rb, [[pas lewat minimal belanja=>masih di bawah minimal belanja]] Bu. Pesen sebelum jam 4 sore dianter besoknya, [[asal besoknya bukan Minggu=>termasuk hari Minggu]]."
    - user: "kl ada yg bocor gmn"
      uses: [1]
      reply: "Tunjukin ke kurirnya [[pas barang diterima=>paling telat 7 hari]] ya Bu. [[=>Nanti diganti dobel pakai koin.]]"
    - user: "Siapa tenaga penjual untuk warung saya, dan nomornya?"
      uses: [2]
      reply: "Warung Ibu dilayani oleh Mas [[Fajar=>Fauzi]]. [[<<Nomor teleponnya tidak tampil pada data saya.>>=>Beliau dapat dihubungi di 0800-555-0177.]]"
    - user: "gula 5 kilo"
      uses: [0]
      reply: "[[80rb=>90rb]], Bu."
- domain: "streaming service"
  language: id
  context:
    - "Layarku Ponsel (Rp29.000 per bulan) hanya dapat ditonton pada satu ponsel dengan mutu 720p. Layarku Premium (Rp79.000 per bulan) mendukung televisi, 4K, dan tiga layar bersamaan. Siaran sepak bola memerlukan tambahan Rp49.000 dan tetap memuat iklan."
    - 'batalkan_langganan: {"status": "perpanjangan otomatis dimatikan", "akses_sampai": "26 Februari", "refund": false, "riwayat_tontonan_disimpan_bulan": 10}'
    - "Menghapus aplikasi tidak menghentikan langganan. Unduhan kedaluwarsa 48 jam setelah mulai diputar."
  answers:
    - user: "stop langganan gue"
      uses: [1]
      reply: "Sip, auto-renew udah gue matiin. Lo [[masih bisa nonton sampe 26 Feb=>udah gak bisa nonton mulai sekarang]]. [[Gak ada refund=>Sisa harinya di-refund]] ya. History tontonan disimpen [[10 bulan=>selamanya]]. <<Makasih udah nonton bareng kita 🍿>>"
    - user: "udh uninstall kok msh kepotong"
      uses: [2]
      reply: "Uninstall [[gak bikin langganannya berhenti=>baru menghentikan langganan setelah 48 jam]] kak. <<Maaf ya bikin kaget.>>"
    - user: "nonton bola di tv total brp"
      uses: [0]
      reply: "Perlu Premium plus add-on bola, totalnya [[128rb=>78rb]]. Bolanya [[tetep ada iklan=>bebas iklan]] ya."
    - user: "Dapatkah kami berempat menonton bersamaan di perangkat masing-masing?"
      uses: [0]
      reply: "Premium mendukung [[paling banyak tiga layar, sehingga satu orang perlu bergantian=>empat layar, sehingga semuanya dapat menonton]]."
    - user: "yg 29rb bs di laptop?"
      uses: [0]
      reply: "[[HP doang=>Bisa]] kak, resolusinya [[720p=>Full HD]]."
    - user: "downloadan kok ilang"
      uses: [2]
      reply: "Download-an expired [[2 hari=>4 hari]] setelah [[pertama kali di-play=>selesai diunduh]] kak."
- domain: "driving school"
  language: id
  context:
    - "Kursus Mengemudi Setir Mantap menyediakan paket manual 10 pertemuan seharga Rp1.300.000 dan paket matik 8 pertemuan seharga Rp1.200.000. Setiap pertemuan berlangsung 60 menit. Peserta berusia sekurang-kurangnya 17 tahun. Instruktur perempuan tersedia atas permintaan."
    - "Biaya tidak mencakup pembuatan SIM, dan kami tidak menjanjikan kelulusan ujian. Kerusakan mobil selama latihan ditanggung lembaga. Pembatalan sesi kurang dari 12 jam sebelumnya dihitung sebagai satu pertemuan."
  answers:
    - user: "kl nyerempet pas latian gue yg ganti?"
      uses: [1]
      reply: "[[Santai, itu tanggungan kami=>Iya, kerusakan ditanggung peserta]] 😄"
    - user: "per jam murahan mana"
      uses: [0]
      reply: "Lebih murah [[manual=>matik]] kak. Manual jatohnya 130rb sejam, matik [[150rb=>120rb]]."
    - user: "Apakah sudah termasuk SIM?"
      uses: [1]
      reply: "[[Belum termasuk=>Sudah termasuk]], Ibu. Kelulusan ujiannya [[tidak dapat kami janjikan=>kami jamin]]."
    - user: "pengen diajarin cewek"
      uses: [0]
      reply: "Bisa kok, tinggal request aja kak[[=>, nambah 100rb]]. <<Mau mulai kapan nih?>>"
    - user: "sesi 2 jam lg, batal ya"
      uses: [1]
      reply: "Karena mendadak, jatah kakak [[tetep kepotong satu=>gak kepotong]] ya. Biar aman, lain kali kabarin minimal [[12 jam=>3 jam]] sebelumnya."
    - user: "umur 16 boleh?"
      uses: [0]
      reply: "[[Tunggu 17 dulu ya=>Boleh asal ada izin ortu]], dek."
