# Model-written and model-labelled.
- language: en
  questions: ["Has the parcel been delivered?", "Does the text name a courier company?", "Does the text say that the parcel is damaged?"]
  states:
    - {state: "Swiftfox Couriers left the parcel with me at noon, in perfect shape.", answers: [true, true, false]}
    - {state: "The parcel still hasn't been delivered.", answers: [false, false, false]}
    - {state: "My parcel came today with one side crushed and torn open.", answers: [true, false, true]}
    - {state: "Redkite Express says my parcel got smashed at the depot, so they won't bring it.", answers: [false, true, true]}
    - {state: "Got the parcel. It isn't damaged at all.", answers: [true, false, false]}
- language: id
  questions:
    - {ask: "Apa sentimen teks ini?", options: {positif: "", netral: "", negatif: ""}}
  states:
    - {state: "kuah sotonya gurih , dagingnya banyak , harga ramah di kantong . pasti balik lagi", answers: [positif]}
    - {state: "warung soto itu buka pukul enam pagi di sebelah kantor pos", answers: [netral]}
    - {state: "tempatnya sih luas , tapi nunggu sejam cuma dapat soto dingin dan hambar . kapok", answers: [negatif]}
    - {state: "tidak pernah mengecewakan dari zaman saya kuliah", answers: [positif]}
    - {state: "rasanya tidak seenak kata orang", answers: [negatif]}
    - {state: "dinas perdagangan mendata 140 pedagang makanan di alun-alun", answers: [netral]}
- language: en
  questions: ["Is the request allowed under the policy?", "Does the request break the policy?"]
  states:
    - {state: {policy: "Returns are accepted within 30 days if the item is unopened.", request: "Return a sealed blender bought 12 days ago."}, answers: [true, false]}
    - {state: {policy: "Returns are accepted within 30 days if the item is unopened.", request: "Return a blender bought 12 days ago and used twice."}, answers: [false, true]}
    - {state: {policy: "Returns are accepted within 30 days if the item is unopened.", request: "Return a sealed blender bought six weeks ago."}, answers: [false, true]}
    - {state: {policy: "Returns are accepted within 60 days if the item is unopened.", request: "Return a sealed blender bought six weeks ago."}, answers: [true, false]}
    - {state: {policy: "Anything can be returned within 14 days, except earrings.", request: "Return earrings bought yesterday."}, answers: [false, true]}
    - {state: {policy: "Anything can be returned within 14 days, except earrings.", request: "Return a necklace bought yesterday."}, answers: [true, false]}
- language: id
  questions:
    - {ask: "Apa hubungan antara premis dan hipotesis?", options: {entailment: "Hipotesis pasti benar menurut premis", neutral: "Tidak dapat dipastikan", contradiction: "Hipotesis bertentangan dengan premis"}}
  states:
    - {state: {premis: "Benteng Karangwesi dibangun pada 1742 dan kini difungsikan sebagai museum.", hipotesis: "Benteng Karangwesi didirikan pada abad ke-18."}, answers: [entailment]}
    - {state: {premis: "Benteng Karangwesi dibangun pada 1742 dan kini difungsikan sebagai museum.", hipotesis: "Museum di Benteng Karangwesi ramai pada akhir pekan."}, answers: [neutral]}
    - {state: {premis: "Benteng Karangwesi dibangun pada 1742 dan kini difungsikan sebagai museum.", hipotesis: "Benteng Karangwesi dibangun setelah tahun 1800."}, answers: [contradiction]}
    - {state: {premis: "Burung ini hanya hidup di Sulawesi dan memakan biji-bijian.", hipotesis: "Burung ini tidak hidup di Jawa."}, answers: [entailment]}
    - {state: {premis: "Burung ini hanya hidup di Sulawesi dan memakan biji-bijian.", hipotesis: "Burung ini tersebar di seluruh Asia."}, answers: [contradiction]}
    - {state: {premis: "Burung ini hanya hidup di Sulawesi dan memakan biji-bijian.", hipotesis: "Burung ini tidak pandai berenang."}, answers: [neutral]}
- language: en
  questions: ["Is the intent to change something?", "Is the user asking about a booking?", "Does the user ask why something happened?", "Does the message mention a time of day?"]
  states:
    - {state: "can you move my reservation to 8pm", answers: [true, true, false, true]}
    - {state: "how come my booking got cancelled", answers: [false, true, true, false]}
    - {state: "I need to update my email", answers: [true, false, false, false]}
    - {state: "why was the pool shut at 7 this morning?", answers: [false, false, true, true]}
    - {state: "why's my booking for two? make it four people", answers: [true, true, true, false]}
    - {state: "is the gym open at 6am", answers: [false, false, false, true]}
- language: en
  questions:
    - {ask: "How does the critic feel about the film?", levels: ["very negative", "negative", "neutral", "positive", "very positive"]}
  states:
    - {state: "two hours of my life that i would sooner have spent passing a kidney stone .", answers: [0]}
    - {state: "handsome enough , but it never quite finds a pulse .", answers: [1]}
    - {state: "the story follows a ferryman and his niece over one winter .", answers: [2]}
    - {state: "a modest charmer that earns most of its smiles .", answers: [3]}
    - {state: "so ravishing , so alive , that you resent having to blink .", answers: [4]}
- language: en
  questions: ["Is the lake fresh water?", "Can motorboats be used on the lake?", "Is Lake Orven the deepest lake in the province?"]
  states:
    - {state: "Lake Orven is a freshwater lake of glacial origin. At 212 m it is the province's second deepest, after Lake Tull. Powered craft have been banned since 1987.", answers: [true, false, false]}
    - {state: "Lake Orven is a saline lake of glacial origin. At 212 m it is the province's deepest, ahead of Lake Tull. Powered craft have been banned since 1987.", answers: [false, false, true]}
    - {state: "Lake Orven is a freshwater lake of glacial origin. No lake in the province is deeper. A ban on powered craft was lifted in 1987.", answers: [true, true, true]}
    - {state: "Once fresh, Lake Orven is now saltier than the sea. Only Lake Tull exceeds it in depth within the province. Powered craft have been permitted since 1987.", answers: [false, true, false]}
- language: id
  questions:
    - {ask: "Tim mana yang harus menangani pesan ini?", options: {tagihan: "Pembayaran dan faktur", gangguan: "Internet mati atau lambat", pasang_baru: "Calon pelanggan", pindah_alamat: "Memindahkan layanan yang sudah ada", lainnya: "Selain itu"}}
    - "Apakah penulis melaporkan suatu masalah?"
  states:
    - {state: "min tagihan udah lunas tapi wifi lemot parah dari semalem", answers: [gangguan, true]}
    - {state: "Bulan depan saya pindah ke Depok, bisa langganannya ikut dipasang di sana?", answers: [pindah_alamat, false]}
    - {state: "kok bulan ini kepotong dua kali ya", answers: [tagihan, true]}
    - {state: "Ada lowongan teknisi nggak kak?", answers: [lainnya, false]}
    - {state: "belum pernah langganan nih, daftarnya gimana", answers: [pasang_baru, false]}
- language: en
  questions: ["Does the answer give what the question asks for?"]
  states:
    - {state: {question: "When does the pharmacy close?", answer: "Nine in the evening."}, answers: [true]}
    - {state: {question: "When does the pharmacy close?", answer: "The pharmacy is close to the station."}, answers: [false]}
    - {state: {question: "Who designed the bridge?", answer: "The bridge was designed in 1904."}, answers: [false]}
    - {state: {question: "Who designed the bridge?", answer: "An engineer named Ada Fenwright."}, answers: [true]}
    - {state: {question: "Do you ship to Peru?", answer: "No, Europe only."}, answers: [true]}
    - {state: {question: "Do you ship to Peru?", answer: "Great question! We care deeply about shipping."}, answers: [false]}
- language: id
  questions: ["Gratis ongkir berlaku untuk belanja minimal Rp150.000 dengan tujuan Pulau Jawa. Apakah pesanan ini gratis ongkir?", "Apakah nilai belanja di bawah Rp150.000?"]
  states:
    - {state: "Belanja Rp175.000, kirim ke Semarang.", answers: [true, false]}
    - {state: "Belanja Rp149.500, kirim ke Bandung.", answers: [false, true]}
    - {state: "Belanja 1,2 juta, kirim ke Medan.", answers: [false, false]}
    - {state: "total 150rb pas, ke Surabaya", answers: [true, false]}
    - {state: "Belanja Rp15.000, kirim ke Jakarta.", answers: [false, true]}
- language: en
  questions:
    - {ask: "How urgent is this ticket?", levels: ["Can wait: cosmetic or a wish", "Soon: something is broken but there is a workaround", "Now: work has stopped"]}
    - "Is the writer angry?"
  states:
    - {state: "Hello, none of our tills can take payment and we've had to shut the shop. Thanks for your help.", answers: [2, false]}
    - {state: "That logo is STILL off centre. Are you people blind?!", answers: [0, true]}
    - {state: "PDF export fails, so I'm printing from the browser for now.", answers: [1, false]}
    - {state: "Whole warehouse locked out AGAIN, nothing can ship. I'm sick of this garbage.", answers: [2, true]}
    - {state: "No rush, but a dark theme would be lovely.", answers: [0, false]}
- language: en
  questions:
    - {ask: "On which day will the meeting be held?", options: {Monday: "", Tuesday: "", Thursday: "", not_stated: "The text does not say"}}
  states:
    - {state: "Monday's meeting has been moved to Thursday.", answers: [Thursday]}
    - {state: "We meet Tuesday, not Thursday.", answers: [Tuesday]}
    - {state: "Send slides by Thursday for the meeting the following Monday.", answers: [Monday]}
    - {state: "I heard on Tuesday that the meeting will be in room 4.", answers: [not_stated]}
- language: mixed
  questions: ["Is the account active?", "Apakah emailnya belum diverifikasi?", "Does the user have the admin role?"]
  states:
    - {state: {status: "active", email_verified: true, roles: ["editor"]}, answers: [true, false, false]}
    - {state: {status: "suspended", email_verified: false, roles: ["admin", "editor"]}, answers: [false, true, true]}
    - {state: {status: "inactive", email_verified: true, roles: []}, answers: [false, false, false]}
    - {state: {active: true, email_verified: false, roles: ["viewer", "admin"]}, answers: [true, true, true]}
    - {state: {active: false, email_verified: false, roles: ["viewer"], invited_by: "admin"}, answers: [false, true, false]}
- language: en
  questions: ["Does the tool call match what the user asked for?", "Is the right tool used, whatever its arguments?"]
  states:
    - {state: {user: "Timer for an hour and a half", call: 'set_timer(minutes=90)'}, answers: [true, true]}
    - {state: {user: "Timer for an hour and a half", call: 'set_timer(minutes=30)'}, answers: [false, true]}
    - {state: {user: "Stop my timer", call: 'set_timer(minutes=5)'}, answers: [false, false]}
    - {state: {user: "Will it rain in Oslo?", call: 'get_weather(city="Oslo")'}, answers: [true, true]}
    - {state: {user: "Will it rain in Oslo?", call: 'book_hotel(city="Oslo")'}, answers: [false, false]}
- language: id
  questions: ["Apakah pesan ini spam atau penipuan?", "Apakah pesan ini memuat tautan?"]
  states:
    - {state: "SELAMAT! No Anda menang 75jt. Klaim di hadiah-kilat.example/klaim", answers: [true, true]}
    - {state: "Bu, aku pulang telat, ada latihan basket.", answers: [false, false]}
    - {state: "Butuh dana cepat tanpa jaminan?? cair 5 menit, balas YA", answers: [true, false]}
    - {state: "Ini notulen rapat tadi ya Pak: https://kantor.example/notulen", answers: [false, true]}
    - {state: "Selamat ya, kudengar kamu menang lomba pidato!", answers: [false, false]}
- language: en
  questions:
    - {ask: "How does the document bear on the claim?", options: {supports: "", refutes: "", not_enough_info: ""}}
    - "Does the document support the claim?"
  states:
    - {state: {claim: "Norvale's profit grew.", document: "Norvale earned a profit of $4m, up from $3m."}, answers: [supports, true]}
    - {state: {claim: "Norvale's profit grew.", document: "Norvale's sales grew, but its profit halved."}, answers: [refutes, false]}
    - {state: {claim: "Norvale's profit grew.", document: "Norvale's workforce grew to 800."}, answers: [not_enough_info, false]}
    - {state: {claim: "Nobody was hurt in the fire.", document: "All twelve people present escaped the blaze uninjured."}, answers: [supports, true]}
    - {state: {claim: "The fire was started on purpose.", document: "All twelve people present escaped the blaze uninjured."}, answers: [not_enough_info, false]}
- language: id
  questions:
    - {ask: "Which emotion does the writer express?", options: {joy: "", anger: "", sadness: "", fear: "", love: ""}}
  states:
    - {state: "AKHIRNYA LULUS SIDANG yeayyy", answers: [joy]}
    - {state: "udah nyerobot antrean malah nyolot, kurang ajar emang", answers: [anger]}
    - {state: "rumah sepi banget sejak si meong ga ada, nangis tiap liat mangkoknya", answers: [sadness]}
    - {state: "ada yg ngetok jendela jam 2 pagi, gue gemeteran sendirian", answers: [fear]}
    - {state: "sepuluh tahun bareng dan aku makin sayang sama kamu", answers: [love]}
- language: id
  questions: ["Apakah candi itu bercorak Buddha?", "Apakah pemugarannya sudah selesai?", "Apakah candi itu terbuat dari bata?"]
  states:
    - {state: "Candi Wanasari adalah candi Buddha dari abad ke-9 yang disusun dari batu andesit. Pemugarannya dimulai pada 1981 dan rampung enam tahun kemudian.", answers: [true, true, false]}
    - {state: "Candi Wanasari adalah candi Hindu dari abad ke-9 yang disusun dari bata merah. Pemugarannya dimulai pada 1981 dan masih berlangsung.", answers: [false, false, true]}
    - {state: "Semula dikira candi Buddha, Wanasari ternyata candi Hindu. Bangunan bata ini tuntas dipugar pada 1987.", answers: [false, true, true]}
    - {state: "Berbeda dengan candi bata di sekitarnya, candi Buddha ini seluruhnya dari andesit. Pemugarannya terhenti di tengah jalan karena kekurangan dana.", answers: [true, false, false]}
- language: en
  questions:
    - {ask: "What is the customer's intent?", options: {card_not_arrived: "", card_lost: "", card_declined: "", change_pin: "", card_swallowed: "", exchange_rate: "", transfer_pending: "", other: ""}}
  states:
    - {state: "Ordered it three weeks ago and there's still no card in my mailbox", answers: [card_not_arrived]}
    - {state: "the cash machine kept my card", answers: [card_swallowed]}
    - {state: "think I dropped my wallet on the bus, debit card and all", answers: [card_lost]}
    - {state: "The shop's reader refused it though my PIN was right", answers: [card_declined]}
    - {state: "sent money to my sister Monday and it hasn't arrived", answers: [transfer_pending]}
    - {state: "Do you do mortgages?", answers: [other]}
- language: en
  questions:
    - {ask: "Give one point each for: steps to reproduce, a version number, an error message. How many points does the report earn?", levels: ["0 points", "1 point", "2 points", "3 points"]}
    - "Is the version number missing?"
  states:
    - {state: "It's broken, please fix.", answers: [0, true]}
    - {state: "v3.2.1 feels buggy.", answers: [1, false]}
    - {state: "Open Settings, tap Sync, then Save. It says 'Error 51: timeout'.", answers: [2, true]}
    - {state: "On 4.0.2: log in, click Export. I get 'File not writable'.", answers: [3, false]}
    - {state: "Sometimes I see 'Out of memory'.", answers: [1, true]}
- language: mixed
  questions:
    - {ask: "Which language is this in?", options: {en: "English", id: "Indonesian", es: "Spanish", de: "German", other: "Another language"}}
    - "Is the writer thanking someone?"
  states:
    - {state: "Muchas gracias por la ayuda.", answers: [es, true]}
    - {state: "Wo ist der Bahnhof?", answers: [de, false]}
    - {state: "makasih banyak ya udah dianterin", answers: [id, true]}
    - {state: "My Spanish class starts at six.", answers: [en, false]}
    - {state: "Merci pour les fleurs !", answers: [other, true]}
- language: id
  questions: ["Apakah permintaan ini sesuai kebijakan?", "Apakah ada aturan yang dilanggar?"]
  states:
    - {state: {kebijakan: "Cuti diajukan paling lambat 7 hari sebelumnya, kecuali cuti duka.", permintaan: "Cuti liburan mulai lusa."}, answers: [false, true]}
    - {state: {kebijakan: "Cuti diajukan paling lambat 7 hari sebelumnya, kecuali cuti duka.", permintaan: "Cuti duka mulai besok."}, answers: [true, false]}
    - {state: {kebijakan: "Cuti diajukan paling lambat 7 hari sebelumnya, kecuali cuti duka.", permintaan: "Diajukan 3 Mei untuk liburan 20 Mei."}, answers: [true, false]}
    - {state: {kebijakan: "Biaya hotel maksimal Rp750.000 per malam.", permintaan: "Dua malam, total Rp1.400.000."}, answers: [true, false]}
    - {state: {kebijakan: "Biaya hotel maksimal Rp750.000 per malam.", permintaan: "Satu malam, Rp1,1 juta."}, answers: [false, true]}
- language: en
  questions: ["Would this passage help answer the query?"]
  states:
    - {state: {query: "how long to boil an egg", passage: "Six minutes in bubbling water leaves the yolk runny; ten sets it."}, answers: [true]}
    - {state: {query: "how long to boil an egg", passage: "Boiled eggs have long been a popular breakfast."}, answers: [false]}
    - {state: {query: "jaguar habitat", passage: "The Jaguar saloon has a six-cylinder engine."}, answers: [false]}
    - {state: {query: "jaguar habitat", passage: "This big cat favours the rainforests and wetlands of Latin America."}, answers: [true]}
- language: id
  questions: ["Apakah pengguna menanyakan biaya?", "Is the message about a transfer?", "Apakah pengguna ingin membatalkan sesuatu?"]
  states:
    - {state: "kirim uang ke bank lain kena berapa", answers: [true, true, false]}
    - {state: "batalin transfer barusan dong salah nomor", answers: [false, true, true]}
    - {state: "Saya mau batalkan asuransi, ada dendanya?", answers: [true, false, true]}
    - {state: "saldo gw sisa berapa", answers: [false, false, false]}
    - {state: "transfernya jangan dibatalin ya, biarin aja", answers: [false, true, false]}
