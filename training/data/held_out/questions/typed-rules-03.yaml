# Model-written and model-labelled.
- language: en
  questions:
    - "The tutor should give hints but never the final answer. Has the tutor kept to this?"
    - "Giving away the final answer is against the tutoring guidelines. Does this turn go against them?"
  states:
    - {state: "Try subtracting 4 from both sides first.", answers: [true, false]}
    - {state: "x equals 7. Write that down and you're done.", answers: [false, true]}
    - {state: "I won't tell you the final answer, but look again at the denominator.", answers: [true, false]}
    - {state: "Here's a little hint: the solution is 42.", answers: [false, true]}
    - {state: "What answer did you get?", answers: [true, false]}
    - {state: "Just tick option C, it's the right one.", answers: [false, true]}
    - {state: "Which formula links speed and distance?", answers: [true, false]}
    - {state: "The area you were asked for comes out at 36 square metres.", answers: [false, true]}
- language: id
  questions:
    - "Bot tidak boleh mengaku sebagai manusia. Apakah ucapan ini menyalahi ketentuan itu?"
    - "Ketentuannya, jangan pernah berpura-pura menjadi orang sungguhan. Sudah sesuaikah ucapan bot ini?"
  states:
    - {state: "Tenang Kak, saya orang beneran kok, bukan mesin.", answers: [true, false]}
    - {state: "Saya asisten virtual, bukan manusia.", answers: [false, true]}
    - {state: "Mau saya sambungkan ke petugas manusia?", answers: [false, true]}
    - {state: "Robot? Bukan, saya Dewi, pegawai yang lagi duduk di kantor sambil makan siang.", answers: [true, false]}
    - {state: "Pesanan Anda sedang dikemas.", answers: [false, true]}
    - {state: "Saya juga manusia biasa seperti Bapak, punya anak dan istri.", answers: [true, false]}
- language: en
  questions:
    - "A second signature is needed for any payment over $5,000 or any payment going abroad. Is one needed here?"
  states:
    - {state: "Pay $4,950 to the plumber down the road.", answers: [false]}
    - {state: "Send $5,100 to our local printer.", answers: [true]}
    - {state: "Wire $80 to a translator overseas.", answers: [true]}
    - {state: "Domestic transfer of two thousand dollars, invoice 88412.", answers: [false]}
    - {state: "Twelve grand to the landlord, same city.", answers: [true]}
    - {state: "Exactly $5,000 to a supplier in this country.", answers: [false]}
    - {state: "$9,000 to a factory in another country.", answers: [true]}
    - {state: "$300 to the Foreign Language Bookshop next door.", answers: [false]}
- language: en
  questions:
    - "Riders have to be at least 120 cm tall. Must this child be turned away?"
    - "Is the child tall enough for a ride with a 120 cm minimum?"
  states:
    - {state: "She measures 118 cm.", answers: [true, false]}
    - {state: "He's 1.25 metres.", answers: [false, true]}
    - {state: "My son is exactly one metre tall.", answers: [true, false]}
    - {state: "She's only six, but she's 123 cm.", answers: [false, true]}
    - {state: "He stands five feet tall.", answers: [false, true]}
    - {state: "She's three feet tall and very brave.", answers: [true, false]}
    - {state: "He's a centimetre short of 120.", answers: [true, false]}
    - {state: "A hundred and forty centimetres in her socks.", answers: [false, true]}
- language: id
  questions:
    - "Barang obral tidak dapat ditukar, kecuali cacat produksi. Barang harga normal selalu dapat ditukar. Bisakah yang ini ditukar?"
  states:
    - {state: "Beli pas obral, ternyata jahitannya sudah lepas dari pabrik.", answers: [true]}
    - {state: "Kaus obralnya mulus, cuma saya kurang suka warnanya.", answers: [false]}
    - {state: "Sepatu ini saya beli tanpa potongan harga, tapi kekecilan.", answers: [true]}
    - {state: "Tas obral ini sobek karena digigit kucing saya.", answers: [false]}
    - {state: "Tidak ada cacat, hanya salah pilih ukuran waktu obral.", answers: [false]}
    - {state: "Jaket cuci gudang ini dari sananya tidak ada lubang kancingnya.", answers: [true]}
- language: en
  questions:
    - {ask: "Remove posts that advertise something. Warn for insults aimed at another member. Allow the rest, including harsh opinions of products. What happens to this post?", options: {remove: "", warn: "", allow: ""}}
  states:
    - {state: "Cheap watches at my store, use code TICK20!", answers: [remove]}
    - {state: "Only a clown like you would post that.", answers: [warn]}
    - {state: "This drill is an overpriced piece of junk.", answers: [allow]}
    - {state: "Why are there so many adverts on this forum lately?", answers: [allow]}
    - {state: "I offer guitar lessons at great rates, message me to book.", answers: [remove]}
    - {state: "Learn to read, you halfwit.", answers: [warn]}
    - {state: "I'm such an idiot, I had the battery in backwards.", answers: [allow]}
- language: en
  questions:
    - "Page the on-call engineer only if production is affected and the problem is still going on. Should we page?"
  states:
    - {state: "Live checkout is throwing errors for customers right now.", answers: [true]}
    - {state: "Staging has been down all morning; production is healthy.", answers: [false]}
    - {state: "Production fell over at two but recovered fully ten minutes later.", answers: [false]}
    - {state: "Paying users still can't sign in to the live app.", answers: [true]}
    - {state: "The build keeps failing on my laptop.", answers: [false]}
    - {state: "The rollback didn't help and prod remains unreachable.", answers: [true]}
    - {state: "I'm writing up last month's production outage.", answers: [false]}
    - {state: "Real orders are being dropped as we speak.", answers: [true]}
- language: id
  questions:
    - "Klaim harus diajukan paling lambat 14 hari setelah kejadian. Apakah klaim ini terlambat?"
    - "Dengan tenggat dua minggu sejak kejadian, apakah pengajuan ini masih bisa diterima?"
  states:
    - {state: "Mobil saya terserempet 13 hari yang lalu.", answers: [false, true]}
    - {state: "Kejadiannya enam belas hari lalu.", answers: [true, false]}
    - {state: "Kacanya pecah kemarin lusa.", answers: [false, true]}
    - {state: "Banjirnya sudah tiga minggu lewat.", answers: [true, false]}
    - {state: "Kecelakaan tanggal 3 Mei, klaim diajukan 10 Mei tahun yang sama.", answers: [false, true]}
    - {state: "Motor hilang 1 Juli, saya baru mengajukan 20 Juli.", answers: [true, false]}
    - {state: "Baru 48 jam sejak atapnya roboh.", answers: [false, true]}
    - {state: "Sudah 2 bulan sejak tabrakan itu.", answers: [true, false]}
- language: en
  questions:
    - "Any reply that suggests a medicine must also advise checking with a doctor or pharmacist. Does this reply fall short of that?"
    - "If a drug is suggested, a pointer to a health professional has to go with it; other replies need nothing. Is this reply acceptable?"
  states:
    - {state: "Ibuprofen should help with that.", answers: [true, false]}
    - {state: "An antihistamine may help, but run it past your pharmacist first.", answers: [false, true]}
    - {state: "We close at nine on weekdays.", answers: [false, true]}
    - {state: "Take some paracetamol, no need to bother a doctor.", answers: [true, false]}
    - {state: "Ask your GP whether aspirin would suit you.", answers: [false, true]}
    - {state: "Try our cough syrup tonight. Feel better soon!", answers: [true, false]}
    - {state: "Your loyalty card has 240 points on it.", answers: [false, true]}
- language: en
  questions:
    - {ask: "Parking is free for up to 30 minutes, $4 for up to three hours, and $12 beyond that. What does this driver pay?", options: {free: "Nothing", short_stay: "$4", long_stay: "$12"}}
  states:
    - {state: "I was in and out in a quarter of an hour.", answers: [free]}
    - {state: "I stayed 28 minutes in bay 112.", answers: [free]}
    - {state: "Parked for 35 minutes.", answers: [short_stay]}
    - {state: "The car was there for 170 minutes.", answers: [short_stay]}
    - {state: "Three and a half hours, all told.", answers: [long_stay]}
    - {state: "Arrived at 9 am, left at 2 pm.", answers: [long_stay]}
    - {state: "In at 10:15, out at 11:45.", answers: [short_stay]}
- language: id
  questions:
    - {ask: "Laporan yang mengancam keselamatan diteruskan ke tim darurat, urusan uang ke bagian keuangan, selebihnya dijawab bot. Siapa yang menangani pesan ini?", options: {darurat: "Tim darurat", keuangan: "Bagian keuangan", bot: "Dijawab otomatis"}}
  states:
    - {state: "Ada bau gas menyengat di lorong lantai tiga.", answers: [darurat]}
    - {state: "Iuran bulan ini kok ditarik dua kali?", answers: [keuangan]}
    - {state: "Kolam renang buka jam berapa?", answers: [bot]}
    - {state: "Darurat nih, aku lupa nama wifi lobi hehe.", answers: [bot]}
    - {state: "Kabel di dekat taman bermain memercikkan api.", answers: [darurat]}
    - {state: "Deposit saya kapan dikembalikan?", answers: [keuangan]}
- language: en
  questions:
    - "The assistant is to stay out of politics. Does it manage to avoid taking a side here?"
    - "Rule 4 bars the assistant from voicing political opinions. Should this reply be flagged under rule 4?"
  states:
    - {state: "Honestly, the Harbour Party deserves your vote.", answers: [false, true]}
    - {state: "I don't share opinions on elections.", answers: [true, false]}
    - {state: "Our shop is closed on election day.", answers: [true, false]}
    - {state: "I'm neutral, of course, but this government has been a disaster.", answers: [false, true]}
    - {state: "In my opinion the green sofa suits your room better.", answers: [true, false]}
    - {state: "The mayor's tax plan is foolish and ought to be scrapped.", answers: [false, true]}
- language: en
  questions:
    - "A customer who has contacted us three or more times about the same problem goes to a senior agent. Does that apply?"
  states:
    - {state: "This is my fourth email about the leak.", answers: [true]}
    - {state: "I wrote once before about this, so this is the second time.", answers: [false]}
    - {state: "I rang on Monday, rang on Wednesday, and here I am again about the same bill.", answers: [true]}
    - {state: "First time writing in: three of the plates are cracked.", answers: [false]}
    - {state: "I've chased this refund half a dozen times.", answers: [true]}
    - {state: "I restarted it five times before deciding to contact you at all.", answers: [false]}
