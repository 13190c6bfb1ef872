# Model-written and model-labelled.
- language: id
  questions: ["Apakah berkasnya sudah lengkap?", "Apakah KTP sudah dilampirkan?", "Apakah pemohon diwakilkan?"]
  states:
    - {state: "Pemohon datang sendiri. KTP ada, tetapi KK masih kurang.", answers: [false, true, false]}
    - {state: "Diurus anaknya dengan surat kuasa. Semua syarat, termasuk KTP, sudah masuk.", answers: [true, true, true]}
    - {state: "Kuasa pemohon menyerahkan semuanya kecuali KTP yang diwajibkan.", answers: [false, false, true]}
    - {state: {lengkap: true, lampiran: ["paspor", "foto"], diwakilkan: false}, answers: [true, false, false]}
- language: id
  questions:
    - {ask: "What is the polarity of this comment?", options: {positive: "", negative: "", neutral: ""}}
  states:
    - {state: "serum ini bikin muka gue bruntusan , padahal harganya selangit", answers: [negative]}
    - {state: "ga lengket , ga perih , jerawat kempes . cocok bgt", answers: [positive]}
    - {state: "tersedia dalam kemasan 20 ml dan 50 ml", answers: [neutral]}
    - {state: "kemasannya doang yang cantik , hasilnya nol besar", answers: [negative]}
    - {state: "ini dipakai sebelum atau sesudah pelembap ?", answers: [neutral]}
    - {state: "udah botol keempat , ga bisa pindah ke lain hati", answers: [positive]}
- language: en
  questions: ["Is the room booking allowed?", "Does the booking go beyond what the policy permits?"]
  states:
    - {state: {policy: "Bookings last 2 hours at most; faculty may book for longer.", request: "A student wants 90 minutes."}, answers: [true, false]}
    - {state: {policy: "Bookings last 2 hours at most; faculty may book for longer.", request: "A student wants 1 pm to 4 pm."}, answers: [false, true]}
    - {state: {policy: "Bookings last 2 hours at most; faculty may book for longer.", request: "A professor wants 1 pm to 4 pm."}, answers: [true, false]}
    - {state: {policy: "Bookings last 2 hours at most, with no exception for faculty.", request: "A professor wants 150 minutes."}, answers: [false, true]}
- language: id
  questions:
    - {ask: "Apa kaitan kalimat kedua dengan kalimat pertama?", options: {tersirat: "", berlawanan: "", tak_tentu: ""}}
  states:
    - {state: {pertama: "Kabupaten ini dimekarkan dari Kabupaten Luwara pada 2003 dengan ibu kota di Pasiran.", kedua: "Wilayah kabupaten ini dahulu bagian dari Luwara."}, answers: [tersirat]}
    - {state: {pertama: "Kabupaten ini dimekarkan dari Kabupaten Luwara pada 2003 dengan ibu kota di Pasiran.", kedua: "Kabupaten ini terbentuk sebelum Kabupaten Luwara ada."}, answers: [berlawanan]}
    - {state: {pertama: "Kabupaten ini dimekarkan dari Kabupaten Luwara pada 2003 dengan ibu kota di Pasiran.", kedua: "Pasiran terletak di tepi pantai."}, answers: [tak_tentu]}
    - {state: {pertama: "Naskah itu ditulis di atas daun lontar oleh pengarang yang tidak diketahui namanya.", kedua: "Naskah itu anonim."}, answers: [tersirat]}
    - {state: {pertama: "Naskah itu ditulis di atas daun lontar oleh pengarang yang tidak diketahui namanya.", kedua: "Naskah itu dipahat pada batu."}, answers: [berlawanan]}
    - {state: {pertama: "Naskah itu ditulis di atas daun lontar oleh pengarang yang tidak diketahui namanya.", kedua: "Naskah itu berisi ilmu pengobatan."}, answers: [tak_tentu]}
- language: en
  questions: ["Is the intent to remove something?", "Is the user asking to see or check something?", "Is it about a list?", "Is it about a reminder?"]
  states:
    - {state: "take eggs off the grocery list and read me what's left", answers: [true, true, true, false]}
    - {state: "what did I ask you to remind me about", answers: [false, true, false, true]}
    - {state: "scrap the 4pm reminder", answers: [true, false, false, true]}
    - {state: "stick batteries on my to-buy list", answers: [false, false, true, false]}
- language: en
  questions:
    - {ask: "How does the reader rate the memoir?", levels: ["terrible", "bad", "okay", "good", "great"]}
  states:
    - {state: "Six hundred pages of a man admiring his own reflection. Loathsome.", answers: [0]}
    - {state: "She has led an interesting life; sadly little of it got into the book.", answers: [1]}
    - {state: "Passable. Neither gripped nor bored me.", answers: [2]}
    - {state: "Uneven, but frank and often funny.", answers: [3]}
    - {state: "I finished it, wept, and turned straight back to page one. Magnificent.", answers: [4]}
- language: en
  questions: ["Is the cheese made from cow's milk?", "Must it be aged for at least a year?", "Can it be made outside the valley under that name?"]
  states:
    - {state: "Brevane is a ewe's-milk cheese. By law it matures for no less than 18 months, and the name is reserved for wheels made in the Aure valley.", answers: [false, true, false]}
    - {state: "Brevane is a cow's-milk cheese, ready for sale after six weeks. The name is unprotected, and most is now made far from its native valley.", answers: [true, false, true]}
    - {state: "Once made from goat's milk, Brevane now comes solely from cows. It is eaten fresh. Only dairies in the valley may use the name.", answers: [true, false, false]}
    - {state: "Any dairy in the world may call its goat's cheese Brevane, provided it has spent two years in the cellar.", answers: [false, true, true]}
- language: id
  questions:
    - {ask: "Pesan petani ini tentang apa?", options: {hama: "", pupuk: "", pengairan: "", harga_jual: "", pinjaman: "", lainnya: ""}}
  states:
    - {state: "udah dipupuk rutin eh malah habis dimakan wereng", answers: [hama]}
    - {state: "Urea sehektare berapa karung?", answers: [pupuk]}
    - {state: "saluran kering, sawah retak-retak", answers: [pengairan]}
    - {state: "gabah sekarang laku berapa sekilo", answers: [harga_jual]}
    - {state: "Selamat ulang tahun, Pak Penyuluh!", answers: [lainnya]}
- language: id
  questions: ["Diskon berlaku jika membeli minimal selusin atau total belanja di atas Rp500.000. Apakah pembeli ini mendapat diskon?"]
  states:
    - {state: "12 buah, total Rp96.000.", answers: [true]}
    - {state: "3 buah, total Rp750.000.", answers: [true]}
    - {state: "10 buah, total Rp480.000.", answers: [false]}
    - {state: "setengah lusin, habis 60rb", answers: [false]}
    - {state: "2 buah, total tepat Rp500.000.", answers: [false]}
- language: en
  questions:
    - {ask: "How soon does the fleet report need action?", levels: ["At the next routine service", "This week", "Stop driving now"]}
  states:
    - {state: "Brake pedal goes straight to the floor.", answers: [2]}
    - {state: "Small scuff on the glovebox.", answers: [0]}
    - {state: "Tyre loses a little air; fine to drive, but needs patching in the next few days.", answers: [1]}
    - {state: "Smoke from the bonnet and a smell of petrol.", answers: [2]}
- language: en
  questions: ["Were the tools called in the required order?", "Was the refund tool called?"]
  states:
    - {state: {rule: "verify_identity must come before any other call.", calls: ["verify_identity", "refund"]}, answers: [true, true]}
    - {state: {rule: "verify_identity must come before any other call.", calls: ["refund", "verify_identity"]}, answers: [false, true]}
    - {state: {rule: "verify_identity must come before any other call.", calls: ["verify_identity", "get_balance"]}, answers: [true, false]}
    - {state: {rule: "verify_identity must come before any other call.", calls: ["get_balance"]}, answers: [false, false]}
- language: en
  questions: ["Does the reply answer the question that was asked?", "Does the reply give a number?"]
  states:
    - {state: {question: "How many does the tent sleep?", reply: "Three adults."}, answers: [true, true]}
    - {state: {question: "How many does the tent sleep?", reply: "It weighs 3 kg."}, answers: [false, true]}
    - {state: {question: "What's the tent made of?", reply: "Ripstop nylon."}, answers: [true, false]}
    - {state: {question: "What's the tent made of?", reply: "It's made for adventure!"}, answers: [false, false]}
