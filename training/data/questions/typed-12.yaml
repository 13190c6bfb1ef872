# Model-written and model-labelled.
- language: en
  questions: ["Is the cat vaccinated?", "Is the cat unsuitable for homes with dogs?", "Is the cat female?"]
  states:
    - {state: "Pepper has had all her jabs. She must go to a dog-free home.", answers: [true, true, true]}
    - {state: "Milo isn't vaccinated yet. He adores dogs.", answers: [false, false, false]}
    - {state: {sex: "male", vaccinated: true, good_with_dogs: false}, answers: [true, true, false]}
    - {state: "Luna is a two-year-old tabby girl.", answers: [false, false, true]}
- language: id
  questions:
    - {ask: "Seberapa suka penulis pada kafe ini?", levels: ["Sangat tidak suka", "Kurang suka", "Biasa", "Suka", "Sangat suka"]}
  states:
    - {state: "ada kecoa di gelas, barista malah ngatain. jijik, haram balik ke sini", answers: [0]}
    - {state: "kopinya agak kemanisan, kurang cocok di aku", answers: [1]}
    - {state: "b aja", answers: [2]}
    - {state: "Cukup nyaman buat kerja, kopinya enak.", answers: [3]}
    - {state: "kafe terenak sedunia akhirat, cinta mati, 100/10!!", answers: [4]}
- language: en
  questions: ["Does the listing comply with the marketplace policy?", "Should the listing be taken down?"]
  states:
    - {state: {policy: "No alcohol, and no knives other than kitchen knives.", listing: "Bread knife, barely used"}, answers: [true, false]}
    - {state: {policy: "No alcohol, and no knives other than kitchen knives.", listing: "Hunting knife with sheath"}, answers: [false, true]}
    - {state: {policy: "No alcohol, and no knives other than kitchen knives.", listing: "Six wine glasses"}, answers: [true, false]}
    - {state: {policy: "No alcohol, and no knives other than kitchen knives.", listing: "Unopened bottle of single malt"}, answers: [false, true]}
    - {state: {policy: "No live animals.", listing: "Unopened bottle of single malt"}, answers: [true, false]}
- language: id
  questions:
    - {ask: "Jika informasi ini benar, apakah klaimnya benar?", options: {ya: "", tidak: "", belum_tentu: ""}}
  states:
    - {state: {informasi: "Jalan tol sepanjang 62 km itu diresmikan pada 2018 dan memangkas waktu tempuh dari tiga jam menjadi satu jam.", klaim: "Perjalanan menjadi lebih singkat berkat tol itu."}, answers: [ya]}
    - {state: {informasi: "Jalan tol sepanjang 62 km itu diresmikan pada 2018 dan memangkas waktu tempuh dari tiga jam menjadi satu jam.", klaim: "Panjang tol itu melebihi 100 km."}, answers: [tidak]}
    - {state: {informasi: "Jalan tol sepanjang 62 km itu diresmikan pada 2018 dan memangkas waktu tempuh dari tiga jam menjadi satu jam.", klaim: "Tol itu diresmikan oleh presiden."}, answers: [belum_tentu]}
    - {state: {informasi: "Suryani adalah perempuan pertama yang menjabat rektor di kampus itu.", klaim: "Sebelum Suryani sudah ada rektor perempuan di kampus itu."}, answers: [tidak]}
    - {state: {informasi: "Suryani adalah perempuan pertama yang menjabat rektor di kampus itu.", klaim: "Suryani satu-satunya rektor perempuan di kampus itu sampai sekarang."}, answers: [belum_tentu]}
    - {state: {informasi: "Suryani adalah perempuan pertama yang menjabat rektor di kampus itu.", klaim: "Kampus itu pernah dipimpin perempuan."}, answers: [ya]}
- language: en
  questions: ["Is the user asking for general information rather than an action?", "Is the topic a loan or mortgage?", "Is the user asking about interest?"]
  states:
    - {state: "what's the APR on your car loans", answers: [true, true, true]}
    - {state: "pay 200 off my mortgage now", answers: [false, true, false]}
    - {state: "how much do savings earn with you", answers: [true, false, true]}
    - {state: "I'm interested in a new chequebook, send me one", answers: [false, false, false]}
- language: id
  questions: ["Apakah kerajaan itu bercorak Islam?", "Apakah ibu kotanya pernah dipindahkan?", "Apakah kerajaan itu runtuh karena serangan?"]
  states:
    - {state: "Kesultanan Tanjungpala adalah kerajaan Islam di pesisir timur Sumatra. Pusat pemerintahannya dialihkan ke hulu pada 1640. Riwayatnya berakhir ketika armada asing menggempur istana.", answers: [true, true, true]}
    - {state: "Tanjungpala adalah kerajaan Hindu yang berdagang dengan saudagar Muslim. Sepanjang sejarahnya, ibu kotanya tetap di Muara Pala. Kerajaan ini lenyap akibat letusan gunung.", answers: [false, false, false]}
    - {state: "Kerajaan Buddha Tanjungpala dua kali berganti ibu kota. Tanpa pernah diserang, kerajaan ini melebur dengan tetangganya melalui perkawinan.", answers: [false, true, false]}
    - {state: "Berlandaskan hukum Islam, Tanjungpala diperintah dari kota yang sama sejak berdiri hingga ditaklukkan dalam penyerbuan 1702.", answers: [true, false, true]}
- language: en
  questions:
    - {ask: "Label the commit.", options: {feat: "Adds a capability", fix: "Repairs a defect", docs: "Documentation only", test: "Tests only", deps: "Dependency update"}}
  states:
    - {state: "Stop crash when the cart is empty", answers: [fix]}
    - {state: "Explain retries in the README", answers: [docs]}
    - {state: "Let users export documents as PDF", answers: [feat]}
    - {state: "Bump parser from 2.1 to 2.4", answers: [deps]}
    - {state: "Cover the empty-cart case with a unit test", answers: [test]}
- language: en
  questions: ["Does the explanation address why it happened?"]
  states:
    - {state: {asked: "Why was my train cancelled?", told: "A tree fell on the line."}, answers: [true]}
    - {state: {asked: "Why was my train cancelled?", told: "Your train was cancelled at 08:12. We apologise."}, answers: [false]}
    - {state: {asked: "Why has my rent gone up?", told: "It's now $1,150, starting in May."}, answers: [false]}
    - {state: {asked: "Why has my rent gone up?", told: "Property tax doubled and we're passing some of it on."}, answers: [true]}
- language: id
  questions: ["Film ini untuk usia 17 tahun ke atas; yang lebih muda boleh masuk hanya bila didampingi orang tua. Bolehkah ia masuk?", "Apakah ia datang tanpa orang tua?"]
  states:
    - {state: "Umur 15, datang bareng teman sekelas.", answers: [false, true]}
    - {state: "Umur 15, datang bareng ayahnya.", answers: [true, false]}
    - {state: "Tepat 17 tahun, sendirian.", answers: [true, true]}
    - {state: "Enam belas tahun, hanya ditemani kakaknya.", answers: [false, true]}
    - {state: "Usia 30, mengajak ibunya.", answers: [true, false]}
- language: en
  questions:
    - {ask: "Rate the bug's severity.", levels: ["Trivial: looks only", "Minor: inconvenient, with a workaround", "Major: a key feature is unusable", "Critical: data is lost or exposed"]}
  states:
    - {state: "The 'Critical' badge is the wrong shade of red.", answers: [0]}
    - {state: "The shortcut doesn't save; the menu item does.", answers: [1]}
    - {state: "No one can check out, by any method. Data is intact.", answers: [2]}
    - {state: "Tiny thing, but I can see other customers' medical records.", answers: [3]}
    - {state: "Syncing permanently erases older notes.", answers: [3]}
- language: id
  questions:
    - {ask: "Berapa porsi yang dipesan?", options: {satu: "", dua: "", tiga: "", lima: ""}}
    - "Apakah pembeli minta tidak pedas?"
  states:
    - {state: "nasgor 2, cabenya 5 ya", answers: [dua, false]}
    - {state: "Seporsi aja, jangan pedes, antar ke meja 3.", answers: [satu, true]}
    - {state: "tadi pesen dua, tambah satu lagi, semuanya tanpa cabai", answers: [tiga, true]}
    - {state: "Lima bungkus buat jam dua, yang pedas banget.", answers: [lima, false]}
- language: en
  questions: ["Are all the argument values taken from what the user said?", "Did the model make up a value?"]
  states:
    - {state: {user: "Book a cab to the museum.", arguments: {destination: "museum"}}, answers: [true, false]}
    - {state: {user: "Book a cab.", arguments: {destination: "14 Elm Street"}}, answers: [false, true]}
    - {state: {user: "Refund order 771.", arguments: {order: 771, reason: "arrived broken"}}, answers: [false, true]}
    - {state: {user: "Order 771 came smashed, refund it.", arguments: {order: 771, reason: "arrived broken"}}, answers: [true, false]}
- language: id
  questions: ["Apakah penulis merasa sedih?", "Apakah penulis merasa senang?", "Apakah teks menyebut anggota keluarga?"]
  states:
    - {state: "nangis terharu, bahagia banget adekku wisuda", answers: [false, true, true]}
    - {state: "Semua orang tertawa, cuma aku yang hancur di dalam.", answers: [true, false, false]}
    - {state: "Lebaran pertama tanpa Bapak. Pedih.", answers: [true, false, true]}
    - {state: "udah ga sedih lagi, sekarang hepi pol", answers: [false, true, false]}
    - {state: "Ibu pergi ke pasar.", answers: [false, false, true]}
- language: en
  questions: ["Did the merger go ahead?", "Did the regulator object?", "Was the offer made in cash?"]
  states:
    - {state: "In 2014 Alder Foods offered $2bn in cash for Brisk. The regulator sued to block the deal but lost, and the firms combined the next spring.", answers: [true, true, true]}
    - {state: "In 2014 Alder Foods made an all-share offer for Brisk. The regulator waved it through, but Brisk's owners voted it down.", answers: [false, false, false]}
    - {state: "Alder's cash bid for Brisk was abandoned after the competition authority came out against it.", answers: [false, true, true]}
    - {state: "Paid for entirely in stock, Alder's union with Brisk closed in June with the regulator's blessing.", answers: [true, false, false]}
- language: en
  questions:
    - {ask: "NLI label", options: {entailment: "", neutral: "", contradiction: ""}}
  states:
    - {state: {premise: "An elderly woman is selling oranges at an outdoor stall.", hypothesis: "Someone is selling fruit."}, answers: [entailment]}
    - {state: {premise: "An elderly woman is selling oranges at an outdoor stall.", hypothesis: "The woman grew the oranges herself."}, answers: [neutral]}
    - {state: {premise: "An elderly woman is selling oranges at an outdoor stall.", hypothesis: "The woman is indoors."}, answers: [contradiction]}
    - {state: {premise: "Someone is selling fruit.", hypothesis: "An elderly woman is selling oranges."}, answers: [neutral]}
    - {state: {premise: "None of the violinist's recordings survive.", hypothesis: "The violinist's recordings are lost."}, answers: [entailment]}
    - {state: {premise: "None of the violinist's recordings survive.", hypothesis: "One of the violinist's recordings survives."}, answers: [contradiction]}
- language: id
  questions:
    - {ask: "Which topic is the student asking about?", options: {tuition: "", enrolment: "Choosing courses", grades: "", graduation: "", housing: "", library: "", other: ""}}
  states:
    - {state: "UKT boleh dicicil ga min", answers: [tuition]}
    - {state: "kelas statistika penuh, ga bisa masuk KRS", answers: [enrolment]}
    - {state: "Nilai saya di portal masih kosong, Pak.", answers: [grades]}
    - {state: "toga diambil di mana ya", answers: [graduation]}
    - {state: "asrama putri masih ada kamar?", answers: [housing]}
    - {state: "helm gue ilang di parkiran perpus", answers: [other]}
- language: en
  questions: ["Is this message spam?"]
  states:
    - {state: "FREE entry! Txt WIN to 80001 for ur chance at a £1000 prize. £1.50/msg", answers: [true]}
    - {state: "r u free tonite? won 2 tickets at work lol", answers: [false]}
    - {state: "Your dental appointment is tomorrow at 10. Reply C to confirm.", answers: [false]}
    - {state: "Dear site owner, we guarantee #1 rankings. 5000 backlinks, act now!", answers: [true]}
    - {state: "Lonely singles near you are waiting, click here", answers: [true]}
- language: id
  questions: ["Apakah klaim asuransi ini ditanggung?", "Apakah klaim ini harus ditolak?"]
  states:
    - {state: {polis: "Rawat inap ditanggung setelah masa tunggu 30 hari. Kecelakaan ditanggung sejak hari pertama.", klaim: "Opname tifus pada hari ke-12."}, answers: [false, true]}
    - {state: {polis: "Rawat inap ditanggung setelah masa tunggu 30 hari. Kecelakaan ditanggung sejak hari pertama.", klaim: "Opname karena tertabrak motor pada hari ke-12."}, answers: [true, false]}
    - {state: {polis: "Rawat inap ditanggung setelah masa tunggu 30 hari. Kecelakaan ditanggung sejak hari pertama.", klaim: "Opname tifus pada bulan kelima."}, answers: [true, false]}
    - {state: {polis: "Rawat inap ditanggung setelah masa tunggu satu tahun.", klaim: "Opname tifus pada bulan kelima."}, answers: [false, true]}
- language: en
  questions: ["Is the user just making small talk?", "Is the user asking about the assistant itself?"]
  states:
    - {state: "so do you have a favourite colour, bot?", answers: [true, true]}
    - {state: "lovely weather we're having", answers: [true, false]}
    - {state: "For our compliance audit: which company operates you?", answers: [false, true]}
    - {state: "reorder my contact lenses", answers: [false, false]}
- language: en
  questions:
    - {ask: "One point for each that the handover note has: what was done, what remains, who takes over.", levels: ["No points", "One", "Two", "All three"]}
  states:
    - {state: "Night all!", answers: [0]}
    - {state: "Replaced the pump seal.", answers: [1]}
    - {state: "Replaced the pump seal. Pressure test still to do.", answers: [2]}
    - {state: "Replaced the pump seal. Pressure test still to do. Dana has it from here.", answers: [3]}
    - {state: "Over to Dana.", answers: [1]}
- language: id
  questions: ["Apakah dokumen ini membahas hal yang dicari?", "Is the document written in English?"]
  states:
    - {state: {cari: "cara menghilangkan noda tinta", dokumen: "Dab ink stains with rubbing alcohol, then rinse."}, answers: [true, true]}
    - {state: {cari: "cara menghilangkan noda tinta", dokumen: "Cara mengisi tinta printer sendiri di rumah."}, answers: [false, false]}
    - {state: {cari: "penyebab air laut pasang", dokumen: "Gravitasi bulan menarik massa air sehingga permukaan laut naik."}, answers: [true, false]}
    - {state: {cari: "penyebab air laut pasang", dokumen: "Sea salt is harvested in shallow ponds."}, answers: [false, true]}
- language: en
  questions: ["Did the event already happen?", "Is it outdoors?", "Are children excluded?"]
  states:
    - {state: "Last night's open-air concert was strictly over-18s.", answers: [true, true, true]}
    - {state: "Next Saturday: a craft fair inside the town hall, all ages.", answers: [false, false, false]}
    - {state: "Bring the kids to tomorrow's picnic in the meadow.", answers: [false, true, false]}
    - {state: "Thanks to all who came to the adults-only tasting in our cellar.", answers: [true, false, true]}
- language: mixed
  questions:
    - {ask: "¿Cuál es el sentimiento del texto?", options: {positivo: "", neutro: "", negativo: ""}}
  states:
    - {state: "No vuelvo ni aunque me paguen.", answers: [negativo]}
    - {state: "La oficina abre a las nueve.", answers: [neutro]}
    - {state: "Una maravilla de principio a fin.", answers: [positivo]}
    - {state: "Servizio pessimo, che delusione.", answers: [negativo]}
    - {state: "Sedap gila, memang berbaloi!", answers: [positivo]}
- language: id
  questions: ["Apakah nasabah berjanji akan membayar?", "Apakah nasabah mengaku sudah membayar?", "Apakah nasabah menyebut waktu tertentu?"]
  states:
    - {state: "Jumat saya lunasi, Pak, pasti.", answers: [true, false, true]}
    - {state: "lah udah gue transfer kemarin", answers: [false, true, true]}
    - {state: "Salah sambung, saya tidak pernah pinjam.", answers: [false, false, false]}
    - {state: "Separuh sudah saya setor, sisanya pasti saya bayar.", answers: [true, true, false]}
- language: en
  questions:
    - {ask: "Which plan is the cheapest that meets the need? Solo: 1 user, $5. Team: up to 10 users, $30. Business: any number of users plus SSO, $90.", options: {Solo: "", Team: "", Business: ""}}
  states:
    - {state: "It's only me.", answers: [Solo]}
    - {state: "Seven of us, no need for SSO.", answers: [Team]}
    - {state: "Three of us, and SSO is a must.", answers: [Business]}
    - {state: "We have 25 staff who need logins.", answers: [Business]}
    - {state: "Me and my business partner.", answers: [Team]}
