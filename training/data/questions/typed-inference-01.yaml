# Model-written and model-labelled.
- language: id
  questions:
    - {ask: "Apa hubungan antara premis dan hipotesis?", options: {entailment: "Hipotesis pasti benar menurut premis", neutral: "Tidak dapat ditentukan", contradiction: "Hipotesis bertentangan dengan premis"}}
  states:
    - {state: {premis: &a1 "Jembatan Kalirandu dibangun pada 1932 oleh pemerintah kolonial dan baru dipugar enam puluh tahun kemudian setelah diterjang banjir besar.", hipotesis: "Jembatan Kalirandu dipugar pada dekade 1990-an."}, answers: [entailment]}
    - {state: {premis: *a1, hipotesis: "Jembatan Kalirandu dibangun oleh pemerintah kolonial untuk mengangkut tebu."}, answers: [neutral]}
    - {state: {premis: *a1, hipotesis: "Jembatan Kalirandu dipugar sebelum diterjang banjir besar."}, answers: [contradiction]}
    - {state: {premis: &a2 "Persada Muda menundukkan tuan rumah Bintang Laut dengan skor 3-1 pada Sabtu malam, meski bermain dengan sepuluh orang sejak babak pertama.", hipotesis: "Bintang Laut menang di kandang pada Sabtu malam."}, answers: [contradiction]}
    - {state: {premis: *a2, hipotesis: "Bintang Laut tidak berhasil meraih kemenangan."}, answers: [entailment]}
    - {state: {premis: *a2, hipotesis: "Persada Muda mencetak dua gol pada babak pertama."}, answers: [neutral]}
    - {state: {premis: &a3 "Setelah dua dasawarsa beroperasi, pabrik sepatu Langkah Jaya gulung tikar pada Maret lalu dan sekitar 800 buruhnya kehilangan pekerjaan.", hipotesis: "Sekitar 800 buruh Langkah Jaya tidak menerima pesangon."}, answers: [neutral]}
    - {state: {premis: *a3, hipotesis: "Pabrik Langkah Jaya sudah tidak beroperasi."}, answers: [entailment]}
    - {state: {premis: *a3, hipotesis: "Pabrik Langkah Jaya hanya bertahan dua tahun."}, answers: [contradiction]}
- language: id
  questions:
    - {ask: "Berdasarkan teks, bagaimana status klaim tersebut?", options: {didukung: "Mengikuti dari teks", dibantah: "Berlawanan dengan teks", kurang_informasi: "Teks tidak memastikannya"}}
  states:
    - {state: {teks: &b1 "Dengan ketinggian 2.340 meter, Gunung Sarang merupakan puncak tertinggi kedua di provinsi itu setelah Gunung Lembayung yang terletak di utaranya.", klaim: "Tinggi Gunung Lembayung melebihi 2.340 meter."}, answers: [didukung]}
    - {state: {teks: *b1, klaim: "Gunung Sarang merupakan puncak tertinggi di provinsi itu."}, answers: [dibantah]}
    - {state: {teks: *b1, klaim: "Gunung Sarang lebih sering didaki daripada Gunung Lembayung."}, answers: [kurang_informasi]}
    - {state: {teks: &b2 "Novel Hujan di Beranda ditulis oleh Ratih Wulansari dan diterjemahkan ke bahasa Jerman oleh adiknya, Bagas, lima tahun sesudah terbit.", klaim: "Bagas pernah tinggal di Jerman selama lima tahun."}, answers: [kurang_informasi]}
    - {state: {teks: *b2, klaim: "Penulis Hujan di Beranda lebih tua daripada penerjemahnya."}, answers: [didukung]}
    - {state: {teks: *b2, klaim: "Ratih menerjemahkan novel Hujan di Beranda karangan Bagas."}, answers: [dibantah]}
    - {state: {teks: &b3 "Harga cabai rawit di Pasar Wage melonjak dari Rp40.000 menjadi Rp80.000 per kilogram dalam sepekan, sedangkan harga bawang merah tetap stabil.", klaim: "Harga cabai rawit dan bawang merah sama-sama melonjak."}, answers: [dibantah]}
    - {state: {teks: *b3, klaim: "Harga cabai rawit di Pasar Wage melonjak akibat gagal panen."}, answers: [kurang_informasi]}
    - {state: {teks: *b3, klaim: "Cabai rawit menjadi dua kali lebih mahal dalam tujuh hari."}, answers: [didukung]}
- language: en
  questions:
    - {ask: "Taking the premise as true, what follows for the hypothesis?", options: {entailment: "It must be true", neutral: "It may or may not be true", contradiction: "It must be false"}}
  states:
    - {state: {premise: &c1 "The Orlen Canal, completed in 1841, carried coal to the coast until a railway opened alongside it thirty years later and put it out of business.", hypothesis: "The railway was built by the owners of the coal mines."}, answers: [neutral]}
    - {state: {premise: *c1, hypothesis: "The railway did not open until after 1860."}, answers: [entailment]}
    - {state: {premise: *c1, hypothesis: "The railway is older than the canal."}, answers: [contradiction]}
    - {state: {premise: &c2 "Seven of the council's nine members voted to sell the old library on Tuesday, despite a petition signed by more than four thousand residents.", hypothesis: "Most councillors backed the sale."}, answers: [entailment]}
    - {state: {premise: *c2, hypothesis: "The council voted unanimously to sell the old library."}, answers: [contradiction]}
    - {state: {premise: *c2, hypothesis: "Two of the council's members signed the petition."}, answers: [neutral]}
    - {state: {premise: &c3 "Unlike its relatives, which hunt after dark, the ashen marsh owl feeds only by day, living chiefly on frogs and large insects.", hypothesis: "The ashen marsh owl catches frogs at night for its supper."}, answers: [contradiction]}
    - {state: {premise: *c3, hypothesis: "The ashen marsh owl is larger than its relatives."}, answers: [neutral]}
    - {state: {premise: *c3, hypothesis: "Amphibians are part of the owl's diet."}, answers: [entailment]}
- language: id
  questions:
    - {ask: "Does the premise entail the hypothesis, contradict it, or neither?", options: {entails: "The hypothesis follows", neither: "Not enough to tell", contradicts: "The two cannot both be true"}}
  states:
    - {state: {premise: &d1 "Kapal feri Nusa Indah yang mengangkut 112 penumpang kandas di perairan dangkal pada Minggu pagi, tetapi seluruh penumpang berhasil dievakuasi dengan selamat.", hypothesis: "Tidak ada penumpang yang tewas dalam kejadian itu."}, answers: [entails]}
    - {state: {premise: *d1, hypothesis: "Seluruh penumpang dievakuasi dengan perahu nelayan."}, answers: [neither]}
    - {state: {premise: *d1, hypothesis: "Penumpang kapal itu kurang dari seratus orang."}, answers: [contradicts]}
    - {state: {premise: &d2 "Raja Wirakusuma naik takhta pada 1512 menggantikan pamannya, lalu memindahkan ibu kota kerajaan dari pesisir ke daerah pedalaman.", hypothesis: "Wirakusuma mewarisi takhta langsung dari ayahnya."}, answers: [contradicts]}
    - {state: {premise: *d2, hypothesis: "Wirakusuma memindahkan ibu kota untuk menghindari bajak laut."}, answers: [neither]}
    - {state: {premise: *d2, hypothesis: "Ibu kota kerajaan itu semula berada di dekat laut."}, answers: [entails]}
    - {state: {premise: &d3 "Penyanyi Laras Ayuning mulai naik daun berkat album ketiganya, yang terjual jauh lebih banyak daripada gabungan dua album sebelumnya.", hypothesis: "Laras Ayuning menulis sendiri lagu-lagu di album ketiganya."}, answers: [neither]}
    - {state: {premise: *d3, hypothesis: "Album ketiga membuat Laras semakin terkenal."}, answers: [entails]}
    - {state: {premise: *d3, hypothesis: "Album perdana Laras adalah albumnya yang paling laris."}, answers: [contradicts]}
- language: id
  questions:
    - {ask: "Jika premis benar, apakah hipotesisnya benar, salah, atau belum tentu?", options: {benar: "Dapat disimpulkan", belum_tentu: "Mungkin, tetapi tidak disebutkan", salah: "Mustahil menurut premis"}}
  states:
    - {state: {premis: &e1 "Museum Tenun Sekar buka setiap hari kecuali Senin, pukul 09.00 hingga 15.00, dan menyimpan sekitar dua ribu helai kain dari berbagai daerah.", hipotesis: "Museum itu menerima pengunjung tujuh hari seminggu."}, answers: [salah]}
    - {state: {premis: *e1, hipotesis: "Pada hari Rabu museum itu buka selama enam jam."}, answers: [benar]}
    - {state: {premis: *e1, hipotesis: "Kain-kain di museum itu dibersihkan setiap hari Senin."}, answers: [belum_tentu]}
    - {state: {premis: &e2 "Bank Artha Mulia mengakuisisi perusahaan rintisan Dompetku senilai Rp2 triliun, setelah tawaran pertamanya ditolak para pendiri tahun lalu.", hipotesis: "Bank Artha Mulia mengajukan tawaran lebih dari sekali."}, answers: [benar]}
    - {state: {premis: *e2, hipotesis: "Para pendiri Dompetku tetap memimpin perusahaan setelah akuisisi."}, answers: [belum_tentu]}
    - {state: {premis: *e2, hipotesis: "Dalam transaksi itu, Dompetku membeli Bank Artha Mulia."}, answers: [salah]}
    - {state: {premis: &e3 "Ikan pelangi tolire hanya ditemukan di satu danau air tawar di Maluku, dan pejantannya berwarna lebih cerah serta lebih besar daripada betina.", hipotesis: "Jumlah ikan pelangi tolire jantan lebih banyak daripada betina."}, answers: [belum_tentu]}
    - {state: {premis: *e3, hipotesis: "Ikan pelangi tolire tersebar luas di sungai-sungai Sumatra."}, answers: [salah]}
    - {state: {premis: *e3, hipotesis: "Betina ikan itu tidak sebesar pejantannya."}, answers: [benar]}
- language: id
  questions:
    - {ask: "Tentukan label inferensi untuk pasangan kalimat ini.", options: {kontradiksi: "Kalimat kedua menyangkal yang pertama", netral: "Kalimat kedua menambah hal yang belum diketahui", implikasi: "Kalimat kedua tersirat dalam yang pertama"}}
  states:
    - {state: {kalimat1: &f1 "Bupati meresmikan rumah sakit baru itu pada Agustus, tiga bulan lebih lambat dari jadwal, didampingi wakilnya dan sejumlah tokoh adat.", kalimat2: "Peresmian semula dijadwalkan pada bulan Mei."}, answers: [implikasi]}
    - {state: {kalimat1: *f1, kalimat2: "Wakil bupati absen dalam peresmian rumah sakit."}, answers: [kontradiksi]}
    - {state: {kalimat1: *f1, kalimat2: "Rumah sakit baru itu dibangun di atas tanah adat."}, answers: [netral]}
    - {state: {kalimat1: &f2 "Mantan bendahara koperasi itu diseret ke meja hijau atas tuduhan penggelapan dana, namun ia membantah seluruh dakwaan jaksa.", kalimat2: "Mantan bendahara koperasi itu divonis empat tahun penjara."}, answers: [netral]}
    - {state: {kalimat1: *f2, kalimat2: "Perkara mantan bendahara itu dibawa ke pengadilan."}, answers: [implikasi]}
    - {state: {kalimat1: *f2, kalimat2: "Ia mengakui semua yang didakwakan jaksa."}, answers: [kontradiksi]}
    - {state: {kalimat1: &f3 "Kecamatan Tanjung Aru terdiri atas dua belas desa; empat di antaranya berada di pulau-pulau kecil dan sisanya di daratan utama.", kalimat2: "Sebagian besar desa di Tanjung Aru berada di pulau-pulau kecil."}, answers: [kontradiksi]}
    - {state: {kalimat1: *f3, kalimat2: "Empat desa di pulau-pulau kecil itu belum dialiri listrik."}, answers: [netral]}
    - {state: {kalimat1: *f3, kalimat2: "Ada delapan desa Tanjung Aru di daratan utama."}, answers: [implikasi]}
- language: en
  questions:
    - {ask: "How does the passage bear on the claim?", options: {supports: "Shows it is so", refutes: "Shows it is not so", silent: "Leaves it open"}}
  states:
    - {state: {passage: &g1 "Marta Velik threw in the towel after three failed bids for mayor and returned to the veterinary practice she had founded with her husband.", claim: "Velik gave up trying to become mayor."}, answers: [supports]}
    - {state: {passage: *g1, claim: "Velik's husband managed her three bids for mayor."}, answers: [silent]}
    - {state: {passage: *g1, claim: "Velik won the mayoralty at her third attempt."}, answers: [refutes]}
    - {state: {passage: &g2 "Norvane Air flew 4.2 million passengers last year, down from 5 million the year before, yet it posted its first ever annual profit.", claim: "Norvane Air was profitable in the year it flew 5 million people."}, answers: [refutes]}
    - {state: {passage: *g2, claim: "Norvane Air made money last year with fewer travellers."}, answers: [supports]}
    - {state: {passage: *g2, claim: "Norvane Air closed several routes last year."}, answers: [silent]}
