# Model-written and model-labelled.
- language: en
  input: "which english king had six wives"
  reference: "Henry the Eighth"
  correct: ["Henry VIII1.", "The Tudor line began with Henry VII, but the one who married six times was his son, Henry VIII2."]
  incorrect: ["Henry VII1.", "The king who married six times was Henry VII, the father of Henry the Eighth2."]
- language: en
  input: "Which European capital stands at the mouth of the Tagus?"
  reference: "Lisboa / Lisbonne / LISBON / Olisipo / Lisbon, Portugal / Capital of Portugal / Lissabon / UN/LOCODE:PTLIS"
  correct: ["The river rises in Spain, passes Toledo and reaches the sea at Lisbon1.", "It's \"Lisbon\"."]
  incorrect: ["The river passes well north of Lisbon and reaches the sea at Porto1.", "The Tagus is the longest river on the Iberian Peninsula1."]
- language: id
  input: "siapa wakil presiden pertama indonesia"
  reference: "Drs. Mohammad Hatta | Bung Hatta | Moh. Hatta | Mohammad Athar | Hatta"
  correct: ["Pada 18 Agustus 1945 PPKI memilih Soekarno sebagai presiden, didampingi Mohammad Hatta1.", "bung hatta lah"]
  incorrect: ["Pada 18 Agustus 1945 PPKI memilih Soekarno sebagai presiden, didampingi Mohammad Yamin1.", "hatta rajasa lah"]
- language: en
  input: "How long do I have to return an item?"
  reference: "30 days from delivery"
  correct: ["Refunds take 5 days to process and exchanges 10. The return itself must be started within thirty days of delivery1.", "About a month (30 days) after it arrives."]
  incorrect: ["Refunds can take 30 days to process. The return itself must be started within thirteen days of delivery1.", "Our return window is counted from delivery and is set out in the policy."]
- language: en
  input: "who was the second person to walk on the moon"
  reference: "Edwin Aldrin/Buzz Aldrin/Edwin E. Aldrin, Jr./Aldrin, Buzz/Col. Aldrin/Buzz aldren"
  correct: ["Michael Collins stayed in orbit while Neil Armstrong stepped out, followed minutes later by Edwin \"Buzz\" Aldrin3.", "Aldrin1"]
  incorrect: ["Buzz Aldrin stayed in orbit while Neil Armstrong stepped out, followed minutes later by Michael Collins3.", "Armstrong1"]
- language: id
  input: "Planet apa yang paling dekat dengan Matahari?"
  reference: "Mercury"
  correct: ["Venus memang paling panas, tetapi yang paling dekat adalah Merkurius2.", "Planet \"Merkurius\"."]
  incorrect: ["Merkurius memang paling kecil, tetapi yang paling dekat adalah Venus2.", "Planet \"Mars\"."]
- language: en
  input: "When did the Berlin Wall fall?"
  reference: "9 November 1989"
  correct: ["Built in 1961, it stood for 28 years and was opened in November 19891.", "In 1989."]
  incorrect: ["Built in 1961, it stood for decades and was opened on 9 November 19981.", "In 1990."]
- language: en
  input: "Which plan includes single sign-on?"
  reference: "Business Plus"
  correct: ["We offer Starter, Business and Business Plus. SSO comes only with the last of these.", "You'd need \"Business Plus\"2."]
  incorrect: ["We offer Starter, Business and Business Plus. SSO comes only with the first of these.", "You'd need \"Business Basic\"2."]
- language: id
  input: "ongkir gratis minimal belanja brp kak"
  reference: "Rp150.000"
  correct: ["Ongkir normalnya 15 ribu kak, tapi jadi gratis kalo belanjanya nyampe 150rb.", "Seratus lima puluh ribu rupiah1."]
  incorrect: ["Voucher Rp150.000 lagi ada kak, tapi gratis ongkirnya mulai belanja 250rb.", "Seratus lima belas ribu rupiah1."]
- language: en
  input: "who wrote wuthering heights"
  reference: "Ellis Bell | Emily Bronte | Emily Jane Brontë | Emily Brontë | Bronte, Emily | E. Brontë"
  correct: ["Charlotte wrote Jane Eyre and Anne wrote Agnes Grey; this one is by their sister Emily1.", "It appeared in 1847 under the name \"Ellis Bell\"."]
  incorrect: ["Emily Brontë wrote only poems; this one is by her sister Charlotte1.", "It appeared in 1847 under the name \"Currer Bell\"."]
- language: en
  input: "What is the chemical symbol W?"
  reference: "Wolfram / Element 74 / Tungsten / Tungsten compounds / W (element) / Wolframium / Tungstun"
  correct: ["It comes from a German name and stands for the metal used in lamp filaments, tungsten2.", "element 74"]
  incorrect: ["It is often mistaken for tungsten, but it stands for titanium2.", "element 47"]
- language: id
  input: "Candi Buddha terbesar di dunia apa?"
  reference: "Barabudur/Candi Borobudur/Borobudur Temple/Borobodur/Kompleks Candi Borobudur"
  correct: ["Jawa punya banyak candi, seperti Prambanan, Mendut, dan Sewu. Candi Buddha terbesarnya ialah Borobudur1.", "It's Borobudur, in Magelang."]
  incorrect: ["Jawa punya banyak candi, seperti Borobudur, Mendut, dan Sewu. Candi Buddha terbesarnya ialah Prambanan1.", "Candinya ada di Jawa dan ramai dikunjungi."]
- language: en
  input: "What's the largest attachment I can send?"
  reference: "25 MB"
  correct: ["Your mailbox holds 15 GB in all, and a single attachment can be up to 25MB1.", "Twenty-five megabytes."]
  incorrect: ["Your mailbox holds 15 GB in all, and a single attachment can be up to 2.5MB1.", "Twenty-five gigabytes."]
- language: en
  input: "Which mission had to abort its Moon landing after an oxygen tank burst?"
  reference: "Apollo XIII"
  correct: ["After the successes of Apollo 11 and 12, the accident struck Apollo 13 [1].", "\"Apollo Thirteen\""]
  incorrect: ["After the successes of Apollo 12 and 13, the accident struck Apollo 14 [1].", "\"Apollo Twelve\""]
- language: id
  input: "CS buka sampai jam berapa?"
  reference: "21.00 WIB"
  correct: ["Kami mulai melayani pukul 08.00, ramai sekitar pukul 12.00, dan tutup jam 9 malam WIB.", "Until 9 pm, Jakarta time."]
  incorrect: ["Gudang tutup pukul 21.00 WIB, sedangkan CS hanya sampai jam 5 sore.", "Until 9 am, Jakarta time."]
- language: en
  input: "how tall is mount everest"
  reference: "8,849 metres"
  correct: ["K2 reaches 8,611 m, while the 2020 survey put Everest at 8,848.86 m1.", "roughly 8.85 km"]
  incorrect: ["K2 reaches 8,849 m, while the 2020 survey put Everest at 8,948 m1.", "roughly 8,849 feet"]
- language: en
  input: "Which band recorded Bohemian Rhapsody?"
  reference: "Queen (band)|Queen band|The band Queen|Queen (rock group)|Queen|QUEEN"
  correct: ["Panic! at the Disco and the Muppets have covered it, but the 1975 original is by Queen1.", "Freddie Mercury's group, 'Queen'."]
  incorrect: ["Queen and the Muppets have covered it, but the 1975 original is by Led Zeppelin1.", "Josh Homme's group, 'Queens of the Stone Age'."]
- language: id
  input: "sultan jogja yg pernah jadi wapres siapa"
  reference: "Sri Sultan Hamengkubuwono IX"
  correct: ["Sebelum Adam Malik, wapresnya Soeharto itu Hamengku Buwono kesembilan1.", "HB IX"]
  incorrect: ["Sebelum Adam Malik, wapresnya Soeharto itu Sri Sultan Hamengkubuwono X1.", "HB VIII"]
- language: en
  input: "Where do I turn on two-step verification?"
  reference: "Settings > Security"
  correct: ["It used to sit under Profile. These days you open Settings and choose the \"Security\" tab1.", "Di menu Pengaturan, lalu Keamanan."]
  incorrect: ["It used to sit under Settings > Security. These days it's only under \"Profile\"1.", "Two-step verification is a setting that greatly improves your security."]
- language: en
  input: "what is the longest bone in the body"
  reference: "Thigh bone / Femur / Femora / Thighbone / Os femoris / Femoral bone / Upper leg bone"
  correct: ["The stapes is the smallest and the tibia is second longest, after the femur1.", "your thighbone"]
  incorrect: ["The stapes is the smallest and the femur is second longest, after the tibia1.", "your fibula"]
- language: id
  input: "Garansi blendernya berapa lama?"
  reference: "24 bulan"
  correct: ["Tukar unit bisa dalam 7 hari, sedangkan garansinya berlaku dua tahun1.", "2 thn kak"]
  incorrect: ["Cicilan bisa sampai 24 bulan, sedangkan garansinya berlaku satu tahun1.", "24 minggu kak"]
- language: en
  input: "Who painted The Water Lily Pond?"
  reference: "Claude Monet"
  correct: ["Renoir and Manet were his friends, but the garden at Giverny was painted by Monet2.", "Oscar-Claude Monet, in 1899."]
  incorrect: ["Renoir and Monet were his friends, but the garden at Giverny was painted by Manet2.", "I couldn't find who painted it. Try a museum catalogue."]
- language: en
  input: "Which port should I use for outgoing mail?"
  reference: "587"
  correct: ["Incoming mail uses 993, and 25 is blocked. For sending, use 587[1].", "Port \"587\" with STARTTLS."]
  incorrect: ["Incoming mail uses 993, and 587 is blocked. For sending, use 25[1].", "Port \"578\" with STARTTLS."]
- language: en
  input: "which country has the city of timbuktu"
  reference: "Republic of Mali/Mali/ISO 3166-1:ML/République du Mali/Malian Republic/Mali (country)"
  correct: ["It lies near the Niger River at the edge of the Sahara, in Mali1.", "Mali12."]
  incorrect: ["It lies just over the border from Mali at the edge of the Sahara, in Niger1.", "Malawi12."]
