# Model-written and model-labelled.
- language: en
  questions: ["Is breakfast included?", "Is the booking non-refundable?", "Does the room have a sea view?"]
  states:
    - {state: "Double room overlooking the ocean, breakfast included. Cancel any time for a full refund.", answers: [true, false, true]}
    - {state: "Garden-facing single. Breakfast costs €12 extra. No refunds.", answers: [false, true, false]}
    - {state: {view: "sea", breakfast_included: false, refundable: false}, answers: [false, true, true]}
    - {state: {view: "street", breakfast_included: true, refundable: true}, answers: [true, false, false]}
    - {state: "A twin room on the third floor.", answers: [false, false, false]}
- language: id
  questions:
    - {ask: "Tentukan polaritas kalimat berikut.", options: {positive: "Bernada memuji atau senang", neutral: "Sekadar informasi", negative: "Bernada mencela atau kecewa"}}
  states:
    - {state: "gubernur menghadiri rapat paripurna dprd pada senin siang", answers: [neutral]}
    - {state: "pejabat bisanya cuma obral janji , giliran rakyat susah pada ngumpet", answers: [negative]}
    - {state: "salut sama bu camat , kerjanya nyata dan mau turun ke lapangan", answers: [positive]}
    - {state: "kpu menetapkan tiga pasangan calon untuk pilkada tahun ini", answers: [neutral]}
    - {state: "malu gue punya wakil rakyat kelakuannya kayak bocah", answers: [negative]}
    - {state: "partai itu membuka pendaftaran bakal calon hingga akhir bulan", answers: [neutral]}
- language: id
  questions: ["Apakah pemohon memenuhi syarat?", "Should the application be refused under the rule?"]
  states:
    - {state: {syarat: "Usia 21 sampai 55 tahun dan penghasilan minimal Rp4.500.000 per bulan.", pemohon: "Umur 30, gaji 6 juta sebulan."}, answers: [true, false]}
    - {state: {syarat: "Usia 21 sampai 55 tahun dan penghasilan minimal Rp4.500.000 per bulan.", pemohon: "Umur 30, gaji 4,2 juta sebulan."}, answers: [false, true]}
    - {state: {syarat: "Usia 21 sampai 55 tahun dan penghasilan minimal Rp4.500.000 per bulan.", pemohon: "Umur 58, gaji Rp20.000.000 sebulan."}, answers: [false, true]}
    - {state: {syarat: "Usia 21 sampai 55 tahun dan penghasilan minimal Rp4.500.000 per bulan.", pemohon: "Umur 21, gaji 4,5jt sebulan."}, answers: [true, false]}
    - {state: {syarat: "Usia 18 sampai 60 tahun.", pemohon: "Umur 58, pensiunan."}, answers: [true, false]}
    - {state: {syarat: "Usia 21 sampai 55 tahun.", pemohon: "Umur 19, gaji 9 juta."}, answers: [false, true]}
- language: id
  questions:
    - {ask: "Berdasarkan teks, pernyataan itu ...", options: {benar: "Dapat disimpulkan dari teks", salah: "Berlawanan dengan teks", tidak_diketahui: "Teks tidak cukup untuk memastikan"}}
  states:
    - {state: {teks: "Kecamatan Sukamanah terdiri atas 12 desa dan sebagian besar penduduknya bertani.", pernyataan: "Ada lebih dari sepuluh desa di Sukamanah."}, answers: [benar]}
    - {state: {teks: "Kecamatan Sukamanah terdiri atas 12 desa dan sebagian besar penduduknya bertani.", pernyataan: "Tidak ada petani di Sukamanah."}, answers: [salah]}
    - {state: {teks: "Kecamatan Sukamanah terdiri atas 12 desa dan sebagian besar penduduknya bertani.", pernyataan: "Jagung adalah hasil utama Sukamanah."}, answers: [tidak_diketahui]}
    - {state: {teks: "Sultan Mahdar digantikan oleh putrinya, Ratu Alam, yang bertakhta selama 30 tahun.", pernyataan: "Ratu Alam adalah ibu Sultan Mahdar."}, answers: [salah]}
    - {state: {teks: "Sultan Mahdar digantikan oleh putrinya, Ratu Alam, yang bertakhta selama 30 tahun.", pernyataan: "Sultan Mahdar mempunyai anak."}, answers: [benar]}
    - {state: {teks: "Sultan Mahdar digantikan oleh putrinya, Ratu Alam, yang bertakhta selama 30 tahun.", pernyataan: "Sultan Mahdar bertakhta selama 20 tahun."}, answers: [tidak_diketahui]}
- language: en
  questions: ["Does the customer want to cancel something?", "Is this about a subscription or membership?", "Is the customer asking for a human?"]
  states:
    - {state: "get me a real person, I want to end my membership", answers: [true, true, true]}
    - {state: "don't cancel my subscription, I just need the invoice", answers: [false, true, false]}
    - {state: "call off tomorrow's delivery pls", answers: [true, false, false]}
    - {state: "agent. AGENT.", answers: [false, false, true]}
    - {state: "can someone from staff phone me about renewing my membership", answers: [false, true, true]}
- language: en
  questions:
    - {ask: "Sentiment of the post?", options: {neg: "Negative", neu: "Neutral", pos: "Positive"}}
    - "Is the post sarcastic?"
  states:
    - {state: "Oh lovely, a fourth hour on the tarmac. Living the dream.", answers: [neg, true]}
    - {state: "crew on my flight today were absolute angels", answers: [pos, false]}
    - {state: "The airline will move to Terminal 2 in May.", answers: [neu, false]}
    - {state: "They lost my bag and I'm miserable.", answers: [neg, false]}
    - {state: "Thanks so much for snapping my guitar, top work guys", answers: [neg, true]}
- language: en
  questions: ["Was the series renewed for a third season?", "Is the show based on a book?", "Was it filmed where it is set?"]
  states:
    - {state: "Harbour Lights is a drama adapted from a 1998 novel. Though set in Maine, it was shot in Nova Scotia. The network cancelled it after two seasons.", answers: [false, true, false]}
    - {state: "Harbour Lights is a drama from an original script, later turned into a novel. It is set and shot in Maine. The network cancelled it after four seasons.", answers: [true, false, true]}
    - {state: "Harbour Lights, adapted from a memoir, was shot on location in the Maine town it depicts. A third season was ordered in May.", answers: [true, true, true]}
    - {state: "Harbour Lights is an original story with no literary source. Irish villages stood in for its Maine setting. Fans petitioned in vain for a third season.", answers: [false, false, false]}
- language: en
  questions:
    - {ask: "Route this employee's message.", options: {payroll: "Pay, payslips and tax", leave: "Holidays and sick days", it: "Devices and logins", facilities: "The building", recruiting: "Open roles and interviews", none: "Fits no team"}}
  states:
    - {state: "Can't log in to the holiday portal, it says my password expired.", answers: [it]}
    - {state: "My overtime is missing from this month's pay.", answers: [payroll]}
    - {state: "The ceiling is dripping next to the IT desk.", answers: [facilities]}
    - {state: "How many days off do I have left?", answers: [leave]}
    - {state: "Who won the match last night?", answers: [none]}
    - {state: "My friend wants to apply for the payroll clerk vacancy.", answers: [recruiting]}
- language: en
  questions:
    - {ask: "How relevant is the result to the search?", levels: ["Unrelated", "Same topic but does not answer it", "Answers it"]}
  states:
    - {state: {search: "reset Lumo router", result: "Hold the rear button of your Lumo for ten seconds to restore factory settings."}, answers: [2]}
    - {state: {search: "reset Lumo router", result: "The Lumo router comes in black or white."}, answers: [1]}
    - {state: {search: "reset Lumo router", result: "Ten soups for cold evenings."}, answers: [0]}
    - {state: {search: "height of Mount Kessa", result: "Mount Kessa was first climbed in 1911."}, answers: [1]}
    - {state: {search: "height of Mount Kessa", result: "Kessa's summit stands 3,410 m above the sea."}, answers: [2]}
- language: id
  questions:
    - {ask: "Berapa bintang yang cocok untuk ulasan ini?", levels: ["Sangat buruk", "Buruk", "Biasa saja", "Bagus", "Sangat bagus"]}
  states:
    - {state: "Sampah! Baru dicolok langsung meledak. Nyesel seumur hidup, jangan beli!", answers: [0]}
    - {state: "Agak kecewa, bahannya kurang tebal, walau masih bisa dipakai.", answers: [1]}
    - {state: "ya standar lah, ga bagus ga jelek", answers: [2]}
    - {state: "Barangnya bagus, cuma dusnya sedikit penyok.", answers: [3]}
    - {state: "SEMPURNA! Belanjaan terbaik tahun ini, puas banget banget!", answers: [4]}
- language: id
  questions: ["Apakah stoknya habis?", "Apakah barang sedang didiskon?", "Apakah harganya di atas satu juta rupiah?"]
  states:
    - {state: {produk: "Rak buku", stok: 0, harga: "Rp450.000", diskon: "10%"}, answers: [true, true, false]}
    - {state: {produk: "Sofa", stok: 4, harga: "Rp3.200.000", diskon: null}, answers: [false, false, true]}
    - {state: "Lemari 1,8jt, harga normal tanpa potongan. Maaf lagi kosong kak.", answers: [true, false, true]}
    - {state: "Kursi ready banyak! Turun harga dari 300rb jadi 199rb.", answers: [false, true, false]}
- language: en
  questions:
    - {ask: "Which city is the traveller flying to?", options: {Lisbon: "", Madrid: "", Rome: "", "none of these": ""}}
    - {ask: "Which city do they leave from?", options: {Lisbon: "", Madrid: "", Rome: "", "none of these": ""}}
  states:
    - {state: "One ticket to Rome from Lisbon.", answers: [Rome, Lisbon]}
    - {state: "Leaving Rome on Friday, landing in Madrid.", answers: [Madrid, Rome]}
    - {state: "Madrid to Lisbon, please; I gave up on Rome.", answers: [Lisbon, Madrid]}
    - {state: "I need to get from Madrid to Vienna.", answers: ["none of these", Madrid]}
    - {state: "Fly me to Lisbon out of Dublin.", answers: [Lisbon, "none of these"]}
- language: en
  questions: ["Did the tool call fail?", "Does the reply report the tool's result truthfully?"]
  states:
    - {state: {tool_result: {ok: false, error: "mailbox full"}, reply: "Your email has been sent."}, answers: [true, false]}
    - {state: {tool_result: {ok: false, error: "mailbox full"}, reply: "It didn't go through: their mailbox is full."}, answers: [true, true]}
    - {state: {tool_result: {ok: true, sent: 3}, reply: "All three went out."}, answers: [false, true]}
    - {state: {tool_result: {ok: true, sent: 3}, reply: "Sorry, nothing could be sent."}, answers: [false, false]}
- language: id
  questions:
    - {ask: "Apa topik berita ini?", options: {olahraga: "", ekonomi: "", kesehatan: "", hiburan: "", teknologi: "", politik: ""}}
  states:
    - {state: "Ganda putra melaju ke semifinal usai menang dua gim langsung", answers: [olahraga]}
    - {state: "Rupiah menguat, inflasi Maret melandai", answers: [ekonomi]}
    - {state: "Kenali gejala demam berdarah pada anak", answers: [kesehatan]}
    - {state: "Film horor lokal tembus dua juta penonton", answers: [hiburan]}
    - {state: "Dua partai sepakat berkoalisi jelang pemilu", answers: [politik]}
    - {state: "Ponsel lipat terbaru memakai cip 3 nanometer", answers: [teknologi]}
- language: en
  questions: ["Parking is free on Sundays, or after 6 pm on any day. Does this driver park for free?", "Parking is free on Sundays, or after 6 pm on any day. Must this driver pay?"]
  states:
    - {state: "Sunday, 10 to 11 am.", answers: [true, false]}
    - {state: "Tuesday, 19:30 to 21:00.", answers: [true, false]}
    - {state: "Saturday, 2 to 4 pm.", answers: [false, true]}
    - {state: "Monday, 7 to 8 am.", answers: [false, true]}
- language: id
  questions:
    - {ask: "How urgent is this tenant's report?", levels: ["low", "medium", "high"]}
    - "Apakah ada bahaya bagi keselamatan orang?"
  states:
    - {state: "Bau gas menyengat di lantai 3, ada penghuni yang pingsan!", answers: [2, true]}
    - {state: "Cat pagar mulai pudar, kapan-kapan aja dicat ulang.", answers: [0, false]}
    - {state: "Mesin cuci rusak, tolong diperbaiki dalam dua tiga hari ini ya.", answers: [1, false]}
    - {state: "stopkontak keluar api n asep, anak2 masih di dalem", answers: [2, true]}
    - {state: "Usul saja, lobi dikasih tanaman.", answers: [0, false]}
- language: en
  questions: ["Do the two sentences mean the same thing?"]
  states:
    - {state: {first: "Ana lent Ben the bike.", second: "Ben borrowed the bike from Ana."}, answers: [true]}
    - {state: {first: "Ana lent Ben the bike.", second: "Ben lent Ana the bike."}, answers: [false]}
    - {state: {first: "Not everyone passed.", second: "Nobody passed."}, answers: [false]}
    - {state: {first: "Not everyone passed.", second: "At least one person didn't pass."}, answers: [true]}
- language: id
  questions: ["Apakah pengguna menanyakan lokasi sesuatu?", "Apakah pesan ini tentang paket kiriman?", "Is the user asking when something will happen?", "Apakah pengguna ingin mengubah data?"]
  states:
    - {state: "paketku udah sampe mana, kapan nyampenya", answers: [true, true, true, false]}
    - {state: "tolong ganti alamat penerima paket saya", answers: [false, true, false, true]}
    - {state: "kantor cabang terdekat di mana? mau ganti nomor hp di akun", answers: [true, false, false, true]}
    - {state: "promo berikutnya mulai kapan min", answers: [false, false, true, false]}
- language: en
  questions:
    - {ask: "What is the main feeling?", options: {gratitude: "", disappointment: "", surprise: "", worry: "", pride: "", disgust: ""}}
  states:
    - {state: "I'd hoped for so much more from the reunion.", answers: [disappointment]}
    - {state: "Couldn't have got through it without you. I owe you one.", answers: [gratitude]}
    - {state: "Wait, WHAT? They're twins?!", answers: [surprise]}
    - {state: "She should have been home hours ago and isn't picking up.", answers: [worry]}
    - {state: "That's my daughter up there with the medal. My daughter!", answers: [pride]}
    - {state: "Maggots in the bin, ugh, I nearly threw up.", answers: [disgust]}
- language: en
  questions: ["Does the premise entail the hypothesis?", "Does the hypothesis contradict the premise?"]
  states:
    - {state: {premise: "Keld managed to sell the farm before the drought.", hypothesis: "Keld sold the farm."}, answers: [true, false]}
    - {state: {premise: "Keld failed to sell the farm before the drought.", hypothesis: "Keld sold the farm before the drought."}, answers: [false, true]}
    - {state: {premise: "Keld hoped to sell the farm before the drought.", hypothesis: "Keld sold the farm."}, answers: [false, false]}
    - {state: {premise: "All nine judges voted against the appeal.", hypothesis: "The vote was unanimous."}, answers: [true, false]}
    - {state: {premise: "Five of the nine judges voted against the appeal and four for it.", hypothesis: "The vote was unanimous."}, answers: [false, true]}
- language: id
  questions: ["Apakah gunung itu masih aktif?", "Apakah pendaki memerlukan izin?", "Is the mountain higher than 3,000 metres?"]
  states:
    - {state: "Gunung Rante (3.142 mdpl) adalah gunung berapi aktif yang terakhir meletus pada 2019. Pendakian hanya boleh dilakukan dengan surat izin dari balai taman nasional.", answers: [true, true, true]}
    - {state: "Gunung Rante (2.142 mdpl) adalah gunung berapi yang telah lama mati. Pendakian hanya boleh dilakukan dengan surat izin dari balai taman nasional.", answers: [false, true, false]}
    - {state: "Gunung Rante (3.142 mdpl) tidak lagi aktif. Kewajiban mengurus izin pendakian telah dihapus pada 2015.", answers: [false, false, true]}
    - {state: "Dengan tinggi 1.870 meter, Gunung Rante masih kerap erupsi. Meski demikian, siapa pun bebas mendaki tanpa izin.", answers: [true, false, false]}
- language: en
  questions:
    - {ask: "Score the lead: 2 points if a budget amount is named, 1 point if a start date is named.", levels: ["0", "1", "2", "3"]}
  states:
    - {state: "Just browsing your catering options.", answers: [0]}
    - {state: "We'd start on 1 June. No budget yet.", answers: [1]}
    - {state: "We have $8,000 to spend, timing undecided.", answers: [2]}
    - {state: "Budget is £20k and we begin on 9 September.", answers: [3]}
- language: id
  questions: ["Apakah komentar ini melanggar aturan grup?", "Bolehkah komentar ini ditayangkan?"]
  states:
    - {state: {aturan: "Dilarang berjualan, kecuali hari Jumat.", hari: "Selasa", komentar: "Dijual sepeda lipat, minat japri"}, answers: [true, false]}
    - {state: {aturan: "Dilarang berjualan, kecuali hari Jumat.", hari: "Jumat", komentar: "Dijual sepeda lipat, minat japri"}, answers: [false, true]}
    - {state: {aturan: "Dilarang berjualan, kecuali hari Jumat.", hari: "Selasa", komentar: "Ada yang mau gowes bareng besok?"}, answers: [false, true]}
    - {state: {aturan: "Dilarang menghina anggota lain.", hari: "Jumat", komentar: "Dasar goblok lu, gitu aja ga bisa"}, answers: [true, false]}
- language: en
  questions: ["Does the patient have a fever?", "Does the note say the patient has no allergies?", "Was any medicine prescribed?"]
  states:
    - {state: "Cough, no fever. No known allergies. Advised rest only.", answers: [false, true, false]}
    - {state: "Febrile at 39.4 C. Allergic to penicillin. Prescribed azithromycin.", answers: [true, false, true]}
    - {state: "Running a high temperature. Denies any allergies. Nothing prescribed pending tests.", answers: [true, true, false]}
    - {state: "Sprained ankle, afebrile. Given a prescription for naproxen.", answers: [false, false, true]}
- language: en
  questions:
    - {ask: "What kind of issue is this?", options: {bug: "Something behaves wrongly", feature: "A request for new behaviour", question: "Asks how to use it"}}
  states:
    - {state: "Could you add CSV export?", answers: [feature]}
    - {state: "Why does CSV export drop the last row every time?", answers: [bug]}
    - {state: "Which menu is CSV export under?", answers: [question]}
    - {state: "It'd be neat if crash reports could be emailed too.", answers: [feature]}
    - {state: "The new feature segfaults on launch.", answers: [bug]}
