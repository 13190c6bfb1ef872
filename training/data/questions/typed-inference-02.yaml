# Model-written and model-labelled.
- language: id
  questions:
    - {ask: "Apakah hipotesis dapat disimpulkan dari premis?", options: {entailment: "Ya, pasti mengikuti", contradiction: "Justru berlawanan", neutral: "Premis tidak cukup untuk menilai"}}
  states:
    - {state: {premis: &a1 "Universitas Cakrawala berawal dari sebuah akademi pertanian yang didirikan pada 1958, dan baru menerima mahasiswa kedokteran pada awal abad ke-21.", hipotesis: "Sejak berdiri, lembaga itu sudah mendidik calon dokter."}, answers: [contradiction]}
    - {state: {premis: *a1, hipotesis: "Pada 1980 lembaga itu belum memiliki mahasiswa kedokteran."}, answers: [entailment]}
    - {state: {premis: *a1, hipotesis: "Mahasiswa kedokteran Universitas Cakrawala lebih banyak daripada mahasiswa pertaniannya."}, answers: [neutral]}
    - {state: {premis: &a2 "Si jago merah melalap 23 kios di Pasar Lama pada Kamis dini hari, dan petugas baru berhasil memadamkannya empat jam kemudian.", hipotesis: "Kebakaran 23 kios di Pasar Lama dipicu korsleting listrik."}, answers: [neutral]}
    - {state: {premis: *a2, hipotesis: "Lebih dari dua puluh kios terbakar."}, answers: [entailment]}
    - {state: {premis: *a2, hipotesis: "Api di Pasar Lama padam dalam waktu setengah jam."}, answers: [contradiction]}
    - {state: {premis: &a3 "Pelari Dimas Anggara finis tepat di belakang sang juara, Yosef Kambu, dalam maraton yang diikuti peserta dari sebelas negara itu.", hipotesis: "Dimas menempati urutan kedua."}, answers: [entailment]}
    - {state: {premis: *a3, hipotesis: "Dimas mencapai garis akhir lebih dahulu daripada Yosef."}, answers: [contradiction]}
    - {state: {premis: *a3, hipotesis: "Dimas dan Yosef berasal dari negara yang sama."}, answers: [neutral]}
- language: id
  questions:
    - {ask: "Bandingkan klaim dengan teksnya. Mana yang tepat?", options: {sejalan: "Teks menjamin klaim benar", tak_pasti: "Klaim bisa benar, bisa salah", bertolak_belakang: "Teks menunjukkan klaim salah"}}
  states:
    - {state: {teks: &b1 "Tari Lenggang Sauh dibawakan oleh perempuan dalam jumlah ganjil, diiringi gendang dan serunai, serta dahulu hanya dipentaskan di lingkungan istana.", klaim: "Tari Lenggang Sauh dibawakan oleh empat perempuan."}, answers: [bertolak_belakang]}
    - {state: {teks: *b1, klaim: "Tari Lenggang Sauh diciptakan oleh seorang putri istana."}, answers: [tak_pasti]}
    - {state: {teks: *b1, klaim: "Dulu tarian itu tidak dipertunjukkan di luar istana."}, answers: [sejalan]}
    - {state: {teks: &b2 "Direktur utama PT Samudra Raya angkat kaki dari perusahaan pada Juni dan posisinya diisi Ningrum, yang sebelumnya menjabat direktur keuangan.", klaim: "Terjadi pergantian pucuk pimpinan di PT Samudra Raya."}, answers: [sejalan]}
    - {state: {teks: *b2, klaim: "Ningrum belum pernah menjadi direktur apa pun sebelumnya."}, answers: [bertolak_belakang]}
    - {state: {teks: *b2, klaim: "Direktur utama PT Samudra Raya pergi karena masalah keuangan."}, answers: [tak_pasti]}
    - {state: {teks: &b3 "Survei terhadap 1.200 warga kota menunjukkan bahwa seperempat responden menggunakan angkutan umum untuk bekerja, sementara 60 persen lainnya mengandalkan sepeda motor.", klaim: "Responden memilih sepeda motor karena angkutan umum sering terlambat."}, answers: [tak_pasti]}
    - {state: {teks: *b3, klaim: "Tiga ratus responden berangkat kerja dengan angkutan umum."}, answers: [sejalan]}
    - {state: {teks: *b3, klaim: "Dalam survei itu, angkutan umum lebih populer daripada sepeda motor."}, answers: [bertolak_belakang]}
- language: id
  questions:
    - {ask: "Label the relation of the hypothesis to the premise.", options: {entailment: "Definitely true given the premise", neutral: "Might be true", contradiction: "Definitely false given the premise"}}
  states:
    - {state: {premise: &c1 "Sungai Batang Ilir berhulu di Pegunungan Kabut, mengalir ke timur sejauh 210 kilometer, dan melewati tiga kabupaten sebelum bermuara di selat.", hypothesis: "Sungai Batang Ilir adalah sungai terpanjang di tiga kabupaten itu."}, answers: [neutral]}
    - {state: {premise: *c1, hypothesis: "Aliran Sungai Batang Ilir berakhir di Pegunungan Kabut."}, answers: [contradiction]}
    - {state: {premise: *c1, hypothesis: "Muara sungai itu berada di sebelah timur hulunya."}, answers: [entailment]}
    - {state: {premise: &c2 "Pelukis Harun Sasmita (1920-1985) belajar melukis secara otodidak, dan karyanya baru dipamerkan untuk pertama kali pada 1991 atas prakarsa putrinya.", hypothesis: "Harun tidak sempat menyaksikan pameran karyanya."}, answers: [entailment]}
    - {state: {premise: *c2, hypothesis: "Putri Harun Sasmita juga belajar melukis."}, answers: [neutral]}
    - {state: {premise: *c2, hypothesis: "Harun Sasmita wafat pada usia delapan puluh tahun."}, answers: [contradiction]}
    - {state: {premise: &c3 "Panitia semula hendak menggelar konser di stadion, tetapi hujan deras memaksa mereka memindahkannya ke gedung olahraga tanpa mengubah tanggal.", hypothesis: "Konser diundur sepekan karena hujan deras."}, answers: [contradiction]}
    - {state: {premise: *c3, hypothesis: "Cuaca membuat lokasi konser berubah."}, answers: [entailment]}
    - {state: {premise: *c3, hypothesis: "Sebagian penonton konser meminta uang tiket kembali kepada panitia."}, answers: [neutral]}
- language: en
  questions:
    - {ask: "If the first sentence holds, is the second true, false or undetermined?", options: {"true": "Follows from it", "false": "Conflicts with it", undetermined: "Neither follows nor conflicts"}}
  states:
    - {state: {sentence1: &d1 "The composer Ilse Brandvold studied under Pieter Maas for six years before writing her only opera, which closed after a single night in 1908.", sentence2: "Maas was Brandvold's pupil for six years before she wrote her opera, and never her teacher."}, answers: ["false"]}
    - {state: {sentence1: *d1, sentence2: "Brandvold never wrote a second opera."}, answers: ["true"]}
    - {state: {sentence1: *d1, sentence2: "Pieter Maas attended the opera in 1908."}, answers: [undetermined]}
    - {state: {sentence1: &d2 "The tunnel was budgeted at 400 million crowns but ended up costing three times as much, and it opened to traffic two years late.", sentence2: "Flooding made the tunnel open two years late."}, answers: [undetermined]}
    - {state: {sentence1: *d2, sentence2: "The final bill topped a billion crowns."}, answers: ["true"]}
    - {state: {sentence1: *d2, sentence2: "The tunnel cost 400 million crowns in the end."}, answers: ["false"]}
    - {state: {sentence1: &d3 "All of Skerrow's inhabitants left for the mainland in 1953, and apart from summer visits by birdwatchers the island has stood empty ever since.", sentence2: "People have set foot on Skerrow since 1953."}, answers: ["true"]}
    - {state: {sentence1: *d3, sentence2: "A few families stayed on in Skerrow throughout the 1950s."}, answers: ["false"]}
    - {state: {sentence1: *d3, sentence2: "Skerrow's inhabitants were reluctant to leave for the mainland."}, answers: [undetermined]}
- language: id
  questions:
    - {ask: "Menurut berita ini, pernyataan tersebut tergolong apa?", options: {terbukti: "Tersirat atau tersurat dalam berita", keliru: "Berbenturan dengan berita", tidak_diketahui: "Berita tidak membahasnya"}}
  states:
    - {state: {berita: &e1 "Polisi meringkus tiga dari lima pelaku perampokan toko emas pada Selasa, sehari setelah kejadian, sedangkan sisanya masih buron.", pernyataan: "Dua perampok belum tertangkap."}, answers: [terbukti]}
    - {state: {berita: *e1, pernyataan: "Tiga pelaku perampokan itu diringkus di rumah kontrakan."}, answers: [tidak_diketahui]}
    - {state: {berita: *e1, pernyataan: "Perampokan toko emas itu terjadi pada hari Selasa."}, answers: [keliru]}
    - {state: {berita: &e2 "Ekspor kopi daerah itu merosot untuk tahun ketiga berturut-turut, sementara ekspor kakao mencetak rekor tertinggi berkat permintaan dari Eropa.", pernyataan: "Ekspor kopi daerah itu sempat naik setahun sebelumnya."}, answers: [keliru]}
    - {state: {berita: *e2, pernyataan: "Ekspor kakao daerah itu tidak pernah setinggi ini sebelumnya."}, answers: [terbukti]}
    - {state: {berita: *e2, pernyataan: "Banyak petani kopi daerah itu beralih menanam kakao."}, answers: [tidak_diketahui]}
    - {state: {berita: &e3 "Gubernur memberi lampu hijau bagi pembangunan bendungan yang diusulkan dinas pengairan, walaupun warga dua desa terus menyuarakan penolakan.", pernyataan: "Warga dua desa akan direlokasi demi pembangunan bendungan."}, answers: [tidak_diketahui]}
    - {state: {berita: *e3, pernyataan: "Pembangunan bendungan itu didukung oleh seluruh warga."}, answers: [keliru]}
    - {state: {berita: *e3, pernyataan: "Usulan dinas pengairan disetujui gubernur."}, answers: [terbukti]}
- language: id
  questions:
    - {ask: "Pilih hubungan logis yang paling sesuai.", options: {mengikuti: "Premis mengharuskan hipotesis", netral: "Premis tidak mengharuskan ataupun menolaknya", bertentangan: "Premis menolak hipotesis"}}
  states:
    - {state: {premis: &f1 "Bahasa Lamaru kini dituturkan oleh kurang dari 500 orang, semuanya berusia di atas lima puluh tahun, dan tidak memiliki aksara sendiri.", hipotesis: "Tidak ada remaja yang menjadi penutur bahasa Lamaru saat ini."}, answers: [mengikuti]}
    - {state: {premis: *f1, hipotesis: "Bahasa Lamaru sudah kehilangan seluruh penuturnya."}, answers: [bertentangan]}
    - {state: {premis: *f1, hipotesis: "Penutur bahasa Lamaru tinggal di satu kampung yang sama."}, answers: [netral]}
    - {state: {premis: &f2 "Satelit Kartika-2 diluncurkan pada 2009 dengan masa pakai rancangan sepuluh tahun, tetapi terus mengirim data cuaca hingga 2023.", hipotesis: "Satelit Kartika-2 digantikan oleh Kartika-3 pada 2023."}, answers: [netral]}
    - {state: {premis: *f2, hipotesis: "Satelit itu bekerja lebih lama daripada yang direncanakan."}, answers: [mengikuti]}
    - {state: {premis: *f2, hipotesis: "Kartika-2 berhenti mengirim data cuaca tepat sepuluh tahun setelah diluncurkan."}, answers: [bertentangan]}
    - {state: {premis: &f3 "Sebagai anak bungsu dari empat bersaudara, Wening menjadi satu-satunya anggota keluarga yang meneruskan usaha batik rintisan neneknya di Pekalongan.", hipotesis: "Wening mengelola usaha batik itu bersama adik kandungnya."}, answers: [bertentangan]}
    - {state: {premis: *f3, hipotesis: "Wening belajar membatik langsung dari neneknya."}, answers: [netral]}
    - {state: {premis: *f3, hipotesis: "Wening mempunyai tiga orang kakak."}, answers: [mengikuti]}
- language: en
  questions:
    - {ask: "Does the report confirm the statement, rule it out, or neither?", options: {confirmed: "Implied by the report", open: "Goes beyond the report", ruled_out: "Incompatible with the report"}}
  states:
    - {state: {report: &g1 "Dockers at Port Halden called off Friday's planned strike at the eleventh hour after employers doubled their pay offer to six percent.", statement: "The dockers had demanded a ten percent pay rise."}, answers: [open]}
    - {state: {report: *g1, statement: "The earlier offer had been three percent."}, answers: [confirmed]}
    - {state: {report: *g1, statement: "Employers refused to budge on pay."}, answers: [ruled_out]}
    - {state: {report: &g2 "Although the northern tower of Aldmere Abbey is the taller of the two, it was finished a century after its southern neighbour.", statement: "The shorter tower was completed first."}, answers: [confirmed]}
    - {state: {report: *g2, statement: "The southern tower of Aldmere Abbey is the taller of the two."}, answers: [ruled_out]}
    - {state: {report: *g2, statement: "The two towers are built of the same stone."}, answers: [open]}
