# Model-written and model-labelled.
- language: id
  questions:
    - {ask: "Apa hubungan antara premis dan hipotesis?", options: {entailment: "Hipotesis pasti benar", neutral: "Tidak dapat dipastikan", contradiction: "Hipotesis pasti salah"}}
  states:
    - state: {premis: "Jembatan yang diresmikan pada 1987 itu kini hanya boleh dilalui pejalan kaki karena tiang penyangganya mulai keropos.", hipotesis: "Truk dilarang melintasi jembatan itu."}
      answers: [entailment]
    - state: {premis: "Jembatan yang diresmikan pada 1987 itu kini hanya boleh dilalui pejalan kaki karena tiang penyangganya mulai keropos.", hipotesis: "Tiang penyangga jembatan itu keropos karena air laut."}
      answers: [neutral]
    - state: {premis: "Tim tuan rumah menutup musim tanpa satu pun kekalahan dan berhak naik ke divisi utama tahun depan.", hipotesis: "Tim tuan rumah takluk pada laga pembuka musim itu."}
      answers: [contradiction]
    - state: {premis: "Harga cabai rawit di pasar induk melonjak dua kali lipat menjelang Lebaran akibat berkurangnya pasokan dari petani.", hipotesis: "Pasokan cabai rawit dari petani berkurang akibat banjir."}
      answers: [neutral]
    - state: {premis: "Sebagai anak bungsu dari lima bersaudara, pelukis itu dibesarkan oleh neneknya di sebuah desa di lereng Merbabu.", hipotesis: "Pelukis itu memiliki dua adik kandung."}
      answers: [contradiction]
    - state: {premis: "Sebagai anak bungsu dari lima bersaudara, pelukis itu dibesarkan oleh neneknya di sebuah desa di lereng Merbabu.", hipotesis: "Pelukis itu mempunyai empat kakak."}
      answers: [entailment]
    - state: {premis: "Seluruh penumpang kapal motor yang kandas di perairan Selayar berhasil dievakuasi dalam keadaan hidup pada Senin malam.", hipotesis: "Seorang penumpang kapal itu masih hilang di laut hingga Rabu."}
      answers: [contradiction]
    - state: {premis: "Museum tersebut menyimpan sekitar tiga ribu naskah kuno, sebagian besar ditulis di atas daun lontar dengan aksara Bali.", hipotesis: "Sebagian besar naskah kuno di museum tersebut merupakan sumbangan warga Bali."}
      answers: [neutral]
    - state: {premis: "Setelah vakum selama tujuh tahun, grup musik asal Bandung itu kembali merilis album yang berisi sepuluh lagu.", hipotesis: "Grup musik itu pernah berhenti berkegiatan."}
      answers: [entailment]
    - state: {premis: "Setelah vakum selama tujuh tahun, grup musik asal Bandung itu kembali merilis album yang berisi sepuluh lagu.", hipotesis: "Sepuluh lagu dalam album itu direkam di Bandung."}
      answers: [neutral]
    - state: {premis: "Burung maleo tidak mengerami telurnya, melainkan menguburnya di pasir yang dihangatkan oleh matahari atau panas bumi.", hipotesis: "Telur maleo menetas berkat panas tubuh induknya."}
      answers: [contradiction]
    - state: {premis: "Bandara ditutup sejak pukul enam pagi hingga tengah hari karena landasan pacunya tertutup abu vulkanik.", hipotesis: "Bandara tidak beroperasi pada pukul sembilan pagi itu."}
      answers: [entailment]
- language: id
  questions:
    - {ask: "Jika premis benar, bagaimana status hipotesis?", options: {bertentangan: "Berlawanan dengan premis", tersirat: "Dapat disimpulkan dari premis", netral: "Informasinya tidak cukup"}}
  states:
    - state: {premis: "Pabrik gula peninggalan Belanda itu berhenti berproduksi pada 1998 dan bangunannya kemudian diubah menjadi gedung pertunjukan.", hipotesis: "Pabrik gula itu berhenti berproduksi karena krisis ekonomi."}
      answers: [netral]
    - state: {premis: "Pabrik gula peninggalan Belanda itu berhenti berproduksi pada 1998 dan bangunannya kemudian diubah menjadi gedung pertunjukan.", hipotesis: "Bangunan tersebut telah beralih fungsi."}
      answers: [tersirat]
    - state: {premis: "Rancangan peraturan daerah tentang parkir disahkan secara bulat oleh seluruh fraksi dalam rapat paripurna Kamis lalu.", hipotesis: "Dua fraksi memberikan suara menolak dalam pengesahan itu."}
      answers: [bertentangan]
    - state: {premis: "Pelari asal Lombok itu meraih medali perak setelah terpaut dua perseratus detik dari pelari Jepang di final.", hipotesis: "Ada peserta yang lebih cepat daripada pelari Lombok itu di final."}
      answers: [tersirat]
    - state: {premis: "Pulau karang seluas empat hektare itu tidak berpenghuni dan hanya dapat dicapai dengan perahu nelayan dari daratan utama.", hipotesis: "Wisatawan bisa menyetir mobil lewat jembatan ke pulau itu."}
      answers: [bertentangan]
    - state: {premis: "Pulau karang seluas empat hektare itu tidak berpenghuni dan hanya dapat dicapai dengan perahu nelayan dari daratan utama.", hipotesis: "Perahu nelayan berangkat ke pulau karang itu setiap hari."}
      answers: [netral]
    - state: {premis: "Novel pertamanya baru diterbitkan tiga tahun setelah ia wafat dan kini telah diterjemahkan ke dalam sebelas bahasa.", hipotesis: "Ia menandatangani buku pada acara peluncuran novel pertamanya."}
      answers: [bertentangan]
    - state: {premis: "Dinas kesehatan mencatat 240 kasus demam berdarah pada Februari, sedangkan pada Januari jumlahnya mencapai 410 kasus.", hipotesis: "Kasus demam berdarah yang tercatat menurun pada Februari."}
      answers: [tersirat]
    - state: {premis: "Pemerintah kota akan menambah empat puluh bus listrik untuk melayani rute dari terminal menuju kawasan kampus.", hipotesis: "Mahasiswa mendapat potongan tarif bus listrik menuju kawasan kampus."}
      answers: [netral]
    - state: {premis: "Tarian ini dibawakan khusus oleh perempuan dan biasanya dipentaskan untuk menyambut tamu kehormatan di halaman istana.", hipotesis: "Laki-laki tidak menjadi penari dalam tarian ini."}
      answers: [tersirat]
    - state: {premis: "Perusahaan pelayaran itu membukukan laba untuk pertama kalinya pada 2019, delapan tahun sesudah didirikan di Surabaya.", hipotesis: "Perusahaan itu sudah untung sejak tahun pertamanya."}
      answers: [bertentangan]
    - state: {premis: "Polisi menangkap dua tersangka pencurian kabel di sebuah rumah kontrakan setelah menerima laporan dari warga sekitar.", hipotesis: "Kedua tersangka pencurian kabel itu kakak beradik."}
      answers: [netral]
- language: id
  questions:
    - {ask: "Tentukan apakah premis mendukung, membantah, atau tidak menentukan hipotesis.", options: {neutral: "Mungkin benar, mungkin salah", contradiction: "Premis membantahnya", entailment: "Premis memastikannya"}}
  states:
    - state: {premis: "Danau tersebut terbentuk secara alami dari letusan gunung api purba dan menjadi sumber air bagi tiga kabupaten.", hipotesis: "Danau tersebut merupakan hasil galian para pekerja kolonial."}
      answers: [contradiction]
    - state: {premis: "Danau tersebut terbentuk secara alami dari letusan gunung api purba dan menjadi sumber air bagi tiga kabupaten.", hipotesis: "Lebih dari satu daerah memanfaatkan air danau itu."}
      answers: [entailment]
    - state: {premis: "Mantan kiper tim nasional itu kini mengelola sekolah sepak bola untuk anak-anak di kampung halamannya di Ambon.", hipotesis: "Sekolah sepak bola di Ambon itu tidak memungut biaya."}
      answers: [neutral]
    - state: {premis: "Mantan kiper tim nasional itu kini mengelola sekolah sepak bola untuk anak-anak di kampung halamannya di Ambon.", hipotesis: "Ia pernah bertugas menjaga gawang."}
      answers: [entailment]
    - state: {premis: "Tiket konser yang dijual mulai Jumat pagi ludes dalam dua puluh menit sehingga promotor menambah satu hari pertunjukan.", hipotesis: "Konser itu sepi peminat."}
      answers: [contradiction]
    - state: {premis: "Tiket konser yang dijual mulai Jumat pagi ludes dalam dua puluh menit sehingga promotor menambah satu hari pertunjukan.", hipotesis: "Tiket untuk hari pertunjukan tambahan juga ludes."}
      answers: [neutral]
    - state: {premis: "Kerajaan itu mencapai puncak kejayaan pada abad ke-14 berkat perdagangan lada dengan saudagar dari Gujarat dan Tiongkok.", hipotesis: "Saudagar Gujarat membeli lebih banyak lada daripada saudagar Tiongkok."}
      answers: [neutral]
    - state: {premis: "Kerajaan itu mencapai puncak kejayaan pada abad ke-14 berkat perdagangan lada dengan saudagar dari Gujarat dan Tiongkok.", hipotesis: "Kerajaan itu baru berdiri pada tahun 1650."}
      answers: [contradiction]
    - state: {premis: "Hakim menjatuhkan hukuman empat tahun penjara kepada terdakwa, dua tahun lebih ringan daripada tuntutan jaksa.", hipotesis: "Jaksa menuntut enam tahun penjara."}
      answers: [entailment]
    - state: {premis: "Kebakaran pasar yang terjadi pada dini hari itu menghanguskan puluhan kios, tetapi tidak menimbulkan korban jiwa.", hipotesis: "Api pertama kali muncul ketika matahari sedang terik."}
      answers: [contradiction]
    - state: {premis: "Para peneliti menemukan spesies katak baru berukuran sebesar kuku di hutan pegunungan Sulawesi pada ekspedisi tahun lalu.", hipotesis: "Spesies katak baru itu hanya aktif pada malam hari."}
      answers: [neutral]
    - state: {premis: "Para peneliti menemukan spesies katak baru berukuran sebesar kuku di hutan pegunungan Sulawesi pada ekspedisi tahun lalu.", hipotesis: "Ada amfibi mungil yang hidup di Sulawesi."}
      answers: [entailment]
