# Model-written and model-labelled.
- language: id
  questions:
    - {ask: "Anggap premisnya fakta. Bagaimana dengan hipotesisnya?", options: {entailment: "Ikut benar", neutral: "Belum bisa dipastikan", contradiction: "Pasti salah"}}
  states:
    - {state: {premis: &a1 "Stasiun Karangjati ditutup pada 1984 karena sepi penumpang, lalu diaktifkan kembali pada 2015 khusus untuk melayani kereta barang.", hipotesis: "Kereta barang di Stasiun Karangjati mengangkut semen."}, answers: [neutral]}
    - {state: {premis: *a1, hipotesis: "Stasiun itu tidak beroperasi selama sekitar tiga dekade."}, answers: [entailment]}
    - {state: {premis: *a1, hipotesis: "Stasiun Karangjati ditutup karena terlalu padat penumpang."}, answers: [contradiction]}
    - {state: {premis: &a2 "Film Senja Terakhir masuk dalam tujuh nominasi pada festival tahun itu, namun hanya membawa pulang satu piala, yakni untuk penata musik terbaik.", hipotesis: "Senja Terakhir memenangi piala sutradara terbaik di festival itu."}, answers: [contradiction]}
    - {state: {premis: *a2, hipotesis: "Senja Terakhir masuk nominasi sutradara terbaik di festival itu."}, answers: [neutral]}
    - {state: {premis: *a2, hipotesis: "Film itu kalah dalam enam kategori."}, answers: [entailment]}
    - {state: {premis: &a3 "Gempa yang mengguncang pesisir selatan pada pukul 02.15 itu merusak puluhan rumah, tetapi menurut badan meteorologi tidak berpotensi menimbulkan tsunami.", hipotesis: "Guncangan terjadi sebelum tengah hari."}, answers: [entailment]}
    - {state: {premis: *a3, hipotesis: "Semua bangunan di pesisir selatan tetap utuh setelah gempa."}, answers: [contradiction]}
    - {state: {premis: *a3, hipotesis: "Warga pesisir selatan mengungsi ke bukit karena takut tsunami."}, answers: [neutral]}
- language: id
  questions:
    - {ask: "Periksa klaim ini hanya dengan teks yang diberikan.", options: {sesuai: "Teks membenarkannya", berlawanan: "Teks menyanggahnya", tidak_disebut: "Teks tidak membenarkan maupun menyanggah"}}
  states:
    - {state: {teks: &b1 "Pohon kenari rawa dapat tumbuh setinggi 30 meter dan mulai berbuah setelah berumur delapan tahun; bijinya beracun kecuali direbus terlebih dahulu.", klaim: "Biji kenari rawa aman dimakan mentah."}, answers: [berlawanan]}
    - {state: {teks: *b1, klaim: "Kenari rawa berumur lima tahun belum menghasilkan buah."}, answers: [sesuai]}
    - {state: {teks: *b1, klaim: "Biji kenari rawa yang direbus terasa manis."}, answers: [tidak_disebut]}
    - {state: {teks: &b2 "Klub Rajawali meminjamkan penjaga gawangnya, Andika, kepada Mutiara FC selama satu musim setelah ia pulih dari cedera lutut.", klaim: "Mutiara FC mendapat tambahan seorang kiper."}, answers: [sesuai]}
    - {state: {teks: *b2, klaim: "Andika mengalami cedera lutut saat berlatih bersama Rajawali."}, answers: [tidak_disebut]}
    - {state: {teks: *b2, klaim: "Rajawali meminjam Andika dari Mutiara FC."}, answers: [berlawanan]}
    - {state: {teks: &b3 "Perjanjian Teluk Biru ditandatangani pada 1756 dan mengakhiri perang sembilan tahun antara dua kesultanan yang memperebutkan jalur perdagangan lada.", klaim: "Perjanjian Teluk Biru membagi jalur perdagangan lada sama rata."}, answers: [tidak_disebut]}
    - {state: {teks: *b3, klaim: "Perang antara dua kesultanan itu dimulai pada 1756."}, answers: [berlawanan]}
    - {state: {teks: *b3, klaim: "Kedua kesultanan berdamai pada abad ke-18."}, answers: [sesuai]}
- language: en
  questions:
    - {ask: "Which inference label fits this pair?", options: {follows: "The premise guarantees the hypothesis", unknown: "The premise doesn't settle it", conflicts: "The premise excludes the hypothesis"}}
  states:
    - {state: {premise: &c1 "Founded by two sisters in a rented garage, Tarn Cycles now employs 340 people and sells two thirds of its bicycles outside its home country.", hypothesis: "Tarn sells more bikes abroad than at home."}, answers: [follows]}
    - {state: {premise: *c1, hypothesis: "The two sisters still run Tarn Cycles."}, answers: [unknown]}
    - {state: {premise: *c1, hypothesis: "Tarn Cycles was founded by one man working alone."}, answers: [conflicts]}
    - {state: {premise: &c2 "The expedition came within 200 metres of the summit on 14 May before a storm forced it to abandon the climb; every member was back at base camp two days later.", hypothesis: "The expedition stood on the summit on 14 May."}, answers: [conflicts]}
    - {state: {premise: *c2, hypothesis: "Nobody from the team was left on the upper slopes by the end of 16 May."}, answers: [follows]}
    - {state: {premise: *c2, hypothesis: "The storm destroyed several tents at base camp."}, answers: [unknown]}
    - {state: {premise: &c3 "A manuscript long credited to the monk Aldric was shown in 1998 to be the work of a forger living four centuries after him.", hypothesis: "The forger sold the manuscript to a monastery."}, answers: [unknown]}
    - {state: {premise: *c3, hypothesis: "Aldric and the forger were contemporaries."}, answers: [conflicts]}
    - {state: {premise: *c3, hypothesis: "Aldric did not write the manuscript."}, answers: [follows]}
- language: id
  questions:
    - {ask: "Given the Indonesian premise, how should the hypothesis be classed?", options: {contradiction: "Cannot be true", entailment: "Has to be true", neutral: "Could go either way"}}
  states:
    - {state: {premise: &d1 "Mulai Januari, tarif bus kota naik Rp1.500 menjadi Rp5.000, sedangkan pelajar dan warga lanjut usia tetap dibebaskan dari biaya.", hypothesis: "Tarif bus kota sebelumnya Rp3.500."}, answers: [entailment]}
    - {state: {premise: *d1, hypothesis: "Mulai Januari pelajar harus membayar Rp5.000 untuk naik bus kota."}, answers: [contradiction]}
    - {state: {premise: *d1, hypothesis: "Jumlah penumpang bus kota berkurang mulai Januari."}, answers: [neutral]}
    - {state: {premise: &d2 "Sejak ayahnya tutup usia pada 2003, Rahmat menjadi tulang punggung keluarga dengan berjualan sayur pada pagi hari dan mengojek pada malam hari.", hypothesis: "Ayah Rahmat dahulu juga berjualan sayur."}, answers: [neutral]}
    - {state: {premise: *d2, hypothesis: "Rahmat menafkahi keluarganya dari dua pekerjaan."}, answers: [entailment]}
    - {state: {premise: *d2, hypothesis: "Ayah Rahmat masih hidup pada 2010."}, answers: [contradiction]}
    - {state: {premise: &d3 "Candi Watu Gilang, yang seluruhnya tersusun dari bata merah, ditemukan secara kebetulan oleh seorang petani ketika sedang menggali sumur.", hypothesis: "Candi Watu Gilang dibangun dari batu andesit."}, answers: [contradiction]}
    - {state: {premise: *d3, hypothesis: "Petani yang menemukan Candi Watu Gilang mendapat imbalan."}, answers: [neutral]}
    - {state: {premise: *d3, hypothesis: "Penemuan candi itu tidak disengaja."}, answers: [entailment]}
- language: id
  questions:
    - {ask: "Apa yang dapat dikatakan tentang simpulan ini setelah membaca bacaannya?", options: {pasti_benar: "Dijamin oleh bacaan", mungkin: "Masuk akal tetapi tidak dijamin", pasti_salah: "Tidak cocok dengan bacaan"}}
  states:
    - {state: {bacaan: &e1 "Dalam pemilihan kepala desa, Sulastri meraih 1.204 suara dan unggul tipis atas petahana, Darmo, yang memperoleh 1.187 suara.", simpulan: "Selisih suara keduanya tidak sampai dua puluh."}, answers: [pasti_benar]}
    - {state: {bacaan: *e1, simpulan: "Darmo belum pernah menjabat kepala desa."}, answers: [pasti_salah]}
    - {state: {bacaan: *e1, simpulan: "Darmo meminta penghitungan ulang suara pemilihan kepala desa."}, answers: [mungkin]}
    - {state: {bacaan: &e2 "Majalah Suluh mula-mula terbit mingguan, kemudian menjadi bulanan sejak 1998, sebelum akhirnya menghentikan edisi cetak dan beralih sepenuhnya ke daring.", simpulan: "Majalah Suluh terbit lebih sering sejak 1998."}, answers: [pasti_salah]}
    - {state: {bacaan: *e2, simpulan: "Edisi daring Majalah Suluh dapat dibaca gratis."}, answers: [mungkin]}
    - {state: {bacaan: *e2, simpulan: "Suluh pernah hadir dalam bentuk kertas."}, answers: [pasti_benar]}
    - {state: {bacaan: &e3 "Tim peneliti melepasliarkan dua belas orang utan ke hutan lindung, separuhnya betina, setelah semuanya menjalani rehabilitasi sedikitnya tiga tahun.", simpulan: "Dua belas orang utan itu dahulu disita dari pedagang satwa."}, answers: [mungkin]}
    - {state: {bacaan: *e3, simpulan: "Enam orang utan jantan dikembalikan ke alam."}, answers: [pasti_benar]}
    - {state: {bacaan: *e3, simpulan: "Salah satu orang utan itu hanya direhabilitasi enam bulan."}, answers: [pasti_salah]}
- language: id
  questions:
    - {ask: "Apakah premis mendukung, menyangkal, atau netral terhadap hipotesis?", options: {mendukung: "Hipotesis merupakan akibat logisnya", menyangkal: "Keduanya mustahil sama-sama benar", netral: "Perlu keterangan lain"}}
  states:
    - {state: {premis: &f1 "Menteri itu bungkam saat ditanya wartawan mengenai isu perombakan kabinet dan langsung masuk ke mobil dinasnya seusai rapat di istana.", hipotesis: "Menteri itu menjelaskan isu perombakan kabinet panjang lebar kepada wartawan."}, answers: [menyangkal]}
    - {state: {premis: *f1, hipotesis: "Pertanyaan wartawan soal perombakan tidak dijawab."}, answers: [mendukung]}
    - {state: {premis: *f1, hipotesis: "Rapat di istana itu membahas perombakan kabinet."}, answers: [netral]}
    - {state: {premis: &f2 "Danau Sembilu lebih luas daripada Danau Tirta, tetapi kedalamannya hanya 12 meter, jauh di bawah Danau Tirta yang mencapai 90 meter.", hipotesis: "Danau Tirta lebih sempit sekaligus lebih dalam."}, answers: [mendukung]}
    - {state: {premis: *f2, hipotesis: "Danau Tirta terbentuk lebih dahulu daripada Danau Sembilu."}, answers: [netral]}
    - {state: {premis: *f2, hipotesis: "Danau Tirta lebih dangkal daripada Danau Sembilu."}, answers: [menyangkal]}
    - {state: {premis: &f3 "Tiket pertunjukan wayang itu ludes dalam dua jam, sehingga penyelenggara menambah satu jadwal pementasan pada hari berikutnya.", hipotesis: "Tiket pementasan tambahan juga ludes dalam dua jam."}, answers: [netral]}
    - {state: {premis: *f3, hipotesis: "Tiket pertunjukan wayang itu sepi peminat."}, answers: [menyangkal]}
    - {state: {premis: *f3, hipotesis: "Semua tiket awal terjual kurang dari sehari."}, answers: [mendukung]}
- language: en
  questions:
    - {ask: "Using only the text, assess the claim.", options: {entailed: "The text implies it", not_stated: "The text gives no way to know", contradicted: "The text implies the opposite"}}
  states:
    - {state: {text: &g1 "An appeals court on Monday overturned the fine imposed on Greyfield Dairy last spring, ruling that inspectors had tested milk from the wrong farm.", claim: "The appeals court upheld the penalty against Greyfield Dairy."}, answers: [contradicted]}
    - {state: {text: *g1, claim: "The inspectors who tested the milk were dismissed."}, answers: [not_stated]}
    - {state: {text: *g1, claim: "The court found that the inspectors had made a mistake."}, answers: [entailed]}
    - {state: {text: &g2 "Held every four years since 1960 without a break, the Lissom Regatta is open only to wooden boats under ten metres long.", claim: "A regatta took place in 1968."}, answers: [entailed]}
    - {state: {text: *g2, claim: "Most boats in the Lissom Regatta are built locally."}, answers: [not_stated]}
    - {state: {text: *g2, claim: "An eight-metre steel boat may enter the Lissom Regatta."}, answers: [contradicted]}
