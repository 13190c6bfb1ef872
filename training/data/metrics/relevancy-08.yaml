# Model-written and model-labelled.
- language: en
  input: "who designed the eiffel tower"
  relevant: ["The first drawings were made in 1884 by Maurice Koechlin and Émile Nouguier, two senior engineers at the firm.", "It is named after Gustave Eiffel, whose company planned and built it."]
  irrelevant: ["The Eiffel Tower is a wrought-iron lattice tower on the Champ de Mars in Paris.", "The tower has three levels for visitors, with restaurants on the first and second."]
- language: id
  input: "kapan gunung krakatau meletus dahsyat"
  relevant: ["Sebagian besar pulau itu lenyap dalam ledakan pada 26–27 Agustus 1883.", "Peristiwa tahun 1883 tersebut memicu tsunami yang menewaskan sekitar 36.000 jiwa."]
  irrelevant: ["Krakatau adalah kepulauan vulkanik di Selat Sunda, antara Jawa dan Sumatra.", "Kawasan Gunung Krakatau kini berstatus cagar alam."]
- language: en
  input: "what do koalas eat"
  relevant: ["They typically inhabit open eucalypt woodland, and the leaves of these trees make up most of their diet."]
  irrelevant: ["The koala is easily recognised by its stout, tailless body and round, fluffy ears.", "Koalas were hunted heavily in the early 20th century for their fur."]
- language: id
  input: "rendang berasal dari mana"
  relevant: ["Hidangan ini lahir dari tradisi masyarakat Minangkabau di Sumatera Barat."]
  irrelevant: ["Rendang dimasak berjam-jam hingga kuahnya kering dan berwarna gelap.", "Pada suhu ruangan, rendang dapat bertahan berminggu-minggu."]
- language: en
  input: "how did abraham lincoln die"
  relevant: ["On April 14, 1865, while attending a play at Ford's Theatre, he was fatally shot by John Wilkes Booth."]
  irrelevant: ["Abraham Lincoln was born in a log cabin in Kentucky and raised on the frontier.", "Lincoln is often ranked among the greatest American presidents."]
- language: id
  input: "berapa kedalaman danau toba"
  relevant: ["Dasarnya berada sekitar 505 meter di bawah permukaan air pada titik terendah."]
  irrelevant: ["Danau Toba terletak di Sumatera Utara dan menempati kaldera gunung berapi purba.", "Di tengah danau terdapat Pulau Samosir."]
- language: en
  input: "why are flamingos pink"
  relevant: ["Adults owe their plumage to carotenoids in the algae and brine shrimp that they filter from the water."]
  irrelevant: ["Flamingos usually stand on one leg, with the other tucked beneath the body.", "Pink plastic flamingos are popular lawn ornaments in the United States."]
- language: id
  input: "siapa pendiri kerajaan majapahit"
  relevant: ["Setelah mengusir pasukan Mongol, Raden Wijaya membangun kerajaan baru itu dan menjadi raja pertamanya."]
  irrelevant: ["Kerajaan Majapahit berpusat di wilayah yang kini menjadi Jawa Timur.", "Nama Majapahit diambil dari buah maja yang rasanya pahit."]
- language: en
  input: "how long is the panama canal"
  relevant: ["The 82 km waterway cuts across the isthmus and joins the Atlantic to the Pacific."]
  irrelevant: ["France began work on the Panama Canal in 1881 but stopped because of engineering problems.", "Annual traffic rose from about 1,000 ships in 1914 to over 14,000 in 2008."]
- language: id
  input: "apa penyebab demam berdarah"
  relevant: ["Virus dengue masuk ke tubuh manusia melalui gigitan nyamuk Aedes aegypti."]
  irrelevant: ["Gejala demam berdarah meliputi sakit kepala, nyeri sendi, dan ruam.", "Sebagian besar penderita pulih dalam satu hingga dua minggu."]
- language: en
  input: "what language is spoken in brazil"
  relevant: ["It is the only country in the Americas where Portuguese is official."]
  irrelevant: ["Brazil is the largest country in South America by both area and population.", "The federation is made up of 26 states and a federal district."]
- language: id
  input: "angklung terbuat dari apa"
  relevant: ["Bunyinya timbul dari benturan tabung-tabung bambu yang menyusun badannya."]
  irrelevant: ["Angklung diakui UNESCO sebagai warisan budaya takbenda pada 2010.", "Angklung berkembang di tengah masyarakat Sunda."]
- language: en
  input: "when did the beatles break up"
  relevant: ["After the group dissolved in 1970, all four members had success as solo artists."]
  irrelevant: ["The Beatles were an English rock band formed in Liverpool in 1960.", "Their first hit, Love Me Do, came out in late 1962."]
- language: id
  input: "berapa tinggi monas"
  relevant: ["Tugu setinggi 132 meter ini didirikan untuk mengenang perjuangan kemerdekaan."]
  irrelevant: ["Pembangunan Monas dimulai pada 17 Agustus 1961.", "Monas berada di tengah Lapangan Medan Merdeka, Jakarta Pusat."]
- language: en
  input: "where is insulin produced"
  relevant: ["Beta cells of the pancreatic islets release the hormone when blood sugar rises."]
  irrelevant: ["Insulin was the first protein to have its amino acid sequence determined.", "Human insulin is composed of 51 amino acids."]
- language: id
  input: "mengapa air laut asin"
  relevant: ["Selama jutaan tahun, sungai membawa mineral hasil pelapukan batuan yang kemudian menumpuk sebagai garam di samudra."]
  irrelevant: ["Air laut menutupi sekitar 71 persen permukaan Bumi.", "Gelombang laut umumnya dibangkitkan oleh angin."]
- language: en
  input: "what is the capital of mongolia"
  relevant: ["Roughly half of the population lives in Ulaanbaatar, the seat of government."]
  irrelevant: ["Mongolia is a landlocked country bordered by Russia and China.", "Much of its area is grassy steppe, with the Gobi Desert to the south."]
- language: id
  input: "siapa penemu telepon"
  relevant: ["Paten pertama untuk alat ini diberikan kepada Alexander Graham Bell pada 1876."]
  irrelevant: ["Telepon mengubah suara menjadi sinyal listrik yang dikirim melalui kabel.", "Kata telepon berasal dari bahasa Yunani yang berarti suara jauh."]
- language: en
  input: "how long are elephants pregnant"
  relevant: ["A single calf is born after about 22 months, the longest gestation of any land mammal."]
  irrelevant: ["Elephants can live up to 70 years in the wild.", "Female elephants tend to live in family groups led by a matriarch."]
- language: id
  input: "di mana kartini dilahirkan"
  relevant: ["Putri bangsawan kelahiran Jepara ini bersekolah hingga usia dua belas tahun."]
  irrelevant: ["Surat-surat Kartini dibukukan dengan judul Habis Gelap Terbitlah Terang.", "Kartini ditetapkan sebagai pahlawan nasional pada 1964."]
- language: en
  input: "how many people can wembley stadium hold"
  relevant: ["With 90,000 seats, it is the largest sports venue in the United Kingdom."]
  irrelevant: ["Wembley Stadium opened in 2007 on the site of the original ground.", "The stadium is crowned by a 133-metre arch."]
- language: id
  input: "apa fungsi ginjal"
  relevant: ["Sepasang organ ini menyaring darah dan membuang zat sisa dalam bentuk urine."]
  irrelevant: ["Ginjal berbentuk seperti kacang dengan panjang sekitar 11 sentimeter.", "Ginjal kanan terletak sedikit lebih rendah daripada ginjal kiri."]
- language: en
  input: "How many tickets are still open?"
  relevant: ["0", "3", "None"]
  irrelevant: ["Yes", "Tuesday", "Blue"]
- language: id
  input: "Kapan paket saya sampai?"
  relevant: ["Besok", "Senin sore"]
  irrelevant: ["Tidak", "Dua kilo"]
- language: en
  input: "Is the pool open on Sundays?"
  relevant: ["No", "Yes"]
  irrelevant: ["3", "Chlorine"]
- language: id
  input: "Sisa cuti saya berapa hari?"
  relevant: ["0", "3", "Habis"]
  irrelevant: ["Ya", "Bandung", "Biru"]
- language: en
  input: "What's 7 minus 7?"
  relevant: ["0", "Zero."]
  irrelevant: ["No", "Tomorrow."]
- language: id
  input: "Apakah bisa bayar di tempat?"
  relevant: ["Tidak", "Bisa"]
  irrelevant: ["7", "Merah"]
- language: en
  input: "Which floor is the dentist on?"
  relevant: ["3", "Ground"]
  irrelevant: ["No", "Since March"]
- language: id
  input: "Rapatnya di mana?"
  relevant: ["Aula", "Lantai 2"]
  irrelevant: ["Besok", "Ya"]
- language: en
  input: "Who approved this invoice?"
  relevant: ["Nobody", "Priya"]
  irrelevant: ["False", "12 kg"]
- language: id
  input: "Ongkirnya berapa?"
  relevant: ["Gratis", "0", "Rp9.000"]
  irrelevant: ["Besok", "Bukan", "Katun"]
- language: en
  input: "Did the backup finish? True or false."
  relevant: ["false", "No"]
  irrelevant: ["Oslo", "Large"]
- language: id
  input: "Siapa yang piket hari ini?"
  relevant: ["Saya", "Dimas"]
  irrelevant: ["5 liter", "Boleh"]
