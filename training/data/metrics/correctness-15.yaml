# Model-written and model-labelled.
- language: en
  input: "Which queen was on the English throne during the Spanish Armada?"
  reference: "Good Queen Bess/Elizabeth I of England/The Virgin Queen/Gloriana/Elizabeth the First/Queen Elizabeth 1/Elizabeth Tudor"
  correct: ["Philip II had once been married to Mary I, but by 1588 the throne belonged to her half-sister Elizabeth I1.", "The so-called \"Virgin Queen\"."]
  incorrect: ["Philip II sent the fleet in 1588, when the English throne belonged to Queen Elizabeth II1.", "The so-called \"Queen of Scots\"."]
- language: id
  input: "Siapa mahapatih Majapahit yang mengucapkan Sumpah Palapa?"
  reference: "Gadjah Mada | Patih Gajah Mada | Gajahmada | Mahapatih Gajah Mada | Jirnnodhara"
  correct: ["Pada masa Tribhuwana, sebelum Hayam Wuruk bertakhta, sumpah itu diucapkan oleh Gajah Mada1.", "\"Gajahmada\""]
  incorrect: ["Disaksikan Gajah Mada dan Tribhuwana, sumpah itu diucapkan oleh Arya Tadah1.", "\"Gajah Enggon\""]
- language: en
  input: "How many devices can stream at once on the family plan?"
  reference: "4"
  correct: ["You can register ten devices and make six profiles, but only four can stream together1.", "Up to 4[2]."]
  incorrect: ["You can register ten devices and make 4 profiles, but only two can stream together1.", "Up to 2[4]."]
- language: en
  input: "where were the 1992 summer olympics held"
  reference: "Barcelona"
  correct: ["After Seoul in 1988 and before Atlanta in 1996, the Games went to Barcelona1.", "Barcelona, Catalonia, Spain, mostly on Montjuïc"]
  incorrect: ["Barcelona and Paris both bid, but the Games went to Atlanta1.", "They ran from July to August, with 169 nations taking part1."]
- language: id
  input: "bisa bayar pake apa aja buat COD"
  reference: "cash only"
  correct: ["Kartu sama QRIS cuma buat bayar di aplikasi kak. Kalo COD harus tunai1.", "Uang tunai aja ya, ga bisa yg lain."]
  incorrect: ["Cash udah ga diterima kak. Kalo COD harus pake QRIS1.", "COD tersedia di banyak kota kok kak."]
- language: en
  input: "Who proposed the three laws of planetary motion?"
  reference: "Kepler / Johannes Kepler / Johann Kepler / Keplerus / J. Kepler / Kepler, Johannes / Keppler"
  correct: ["Copernicus put the Sun at the centre and Tycho Brahe gathered the data, from which the laws were worked out by Kepler23.", "Johann Kepler"]
  incorrect: ["Copernicus put the Sun at the centre and Kepler gathered the data, from which the laws were worked out by Tycho Brahe23.", "Johannes Hevelius"]
- language: en
  input: "What's the checked baggage allowance in economy?"
  reference: "23 kg"
  correct: ["Cabin bags are limited to 7 kg and business gets 32 kg. In economy you can check 23 kilos1.", "About 50 lb (23kg)."]
  incorrect: ["Cabin bags are limited to 7 kg and premium gets 23 kg. In economy you can check 15 kilos1.", "About 70 lb (32kg)."]
- language: id
  input: "Selat apa yang memisahkan Jawa dan Sumatra?"
  reference: "Sunda Strait/Selat Sunda/Straits of Sunda/Sunda Straits/Soenda"
  correct: ["Di timur Jawa ada Selat Bali, sedangkan di barat, menghadap Sumatra, ada Selat Sunda1.", "The Sunda Strait."]
  incorrect: ["Di timur Jawa ada Selat Sunda, sedangkan di barat, menghadap Sumatra, ada Selat Malaka1.", "The Sumba Strait."]
- language: en
  input: "which beethoven symphony contains the ode to joy"
  reference: "Symphony No. 9 | The Choral | Beethoven's Ninth | 9th | Ninth Symphony | Op. 125 | Choral Symphony"
  correct: ["The Fifth has the famous opening and the Sixth is the Pastoral. Schiller's poem closes the Ninth1.", "His last complete one, the \"Choral\"."]
  incorrect: ["The Ninth has the famous opening and the Sixth is the Pastoral. Schiller's poem closes the Fifth1.", "His third one, the \"Eroica\"."]
- language: en
  input: "How long is the password reset link valid?"
  reference: "90 minutes"
  correct: ["The email should arrive within five minutes, and the link then works for an hour and a half1.", "1.5 hours"]
  incorrect: ["The email can take 90 minutes to arrive, and the link then works for a full day1.", "19 minutes"]
- language: id
  input: "indonesia skrg punya berapa provinsi"
  reference: "38"
  correct: ["Dulu 34, terus Papua dimekarin tahun 2022 jadi totalnya 38 provinsi1.", "tiga puluh delapan"]
  incorrect: ["Sempet diusulin 38, tp sampe skrg totalnya masih 34 provinsi1.", "dua puluh delapan"]
- language: en
  input: "What is the pen name of Samuel Clemens?"
  reference: "Mark Twain"
  correct: ["He tried \"Josh\" and \"Thomas Jefferson Snodgrass\" before settling on a riverboat call, \"Mark Twain\"1.", "Twain2."]
  incorrect: ["Samuel Clemens took his famous pen name from a call used on Mississippi riverboats1.", "Mark Train2."]
- language: en
  input: "which vitamin prevents scurvy"
  reference: "Ascorbic acid / L-ascorbate / Vitamin C / Vit C / E300 / Vitamin-C / Antiscorbutic vitamin"
  correct: ["Rickets comes from a lack of vitamin D and beriberi from B1. For scurvy you need vitamin C1.", "\"ascorbic acid\", found in citrus"]
  incorrect: ["Rickets comes from a lack of vitamin C and beriberi from B1. For scurvy you need vitamin D1.", "\"acetic acid\", found in vinegar"]
- language: id
  input: "Di mana saya bisa mengambil kartu pengganti?"
  reference: "kantor cabang Sudirman, lantai 2"
  correct: ["Pengajuannya memang di cabang Thamrin, tetapi kartunya diambil di lantai dua cabang Sudirman1.", "Di cabang \"Sudirman\", Pak."]
  incorrect: ["Pengajuannya memang di kantor cabang Sudirman, tetapi kartunya diambil di lantai 2 cabang Thamrin1.", "Di cabang \"Sudiang\", Pak."]
- language: en
  input: "What status code do I get when I hit the rate limit?"
  reference: "HTTP 429|429|Too Many Requests|429 Too Many Requests|status 429"
  correct: ["A bad key gives 401 and an outage 503. Going over the limit returns \"Too Many Requests\"1.", "You'll see a 429."]
  incorrect: ["A bad key gives 429 and an outage 503. Going over the limit returns \"Forbidden\"1.", "You'll see a 409."]
- language: en
  input: "when did the titanic sink"
  reference: "1912"
  correct: ["Launched in 1911, she struck an iceberg and went down at 2:20 am on 15 April 19121.", "April 1912"]
  incorrect: ["Launched in 1912, she struck an iceberg and went down at 2:20 am on 15 April 19131.", "April 1921"]
- language: id
  input: "negara mana yg juara piala dunia 2010"
  reference: "Spain national football team / La Roja / España / Spain / Kingdom of Spain / ESP"
  correct: ["Jerman juara tiga, Belanda kalah di final, yg angkat piala Spanyol1.", "spanyol, gol Iniesta"]
  incorrect: ["Jerman juara tiga, Spanyol kalah di final, yg angkat piala Belanda1.", "turnamennya di Afrika Selatan, seru bgt"]
- language: en
  input: "What is the largest moon of Saturn?"
  reference: "Saturn VI/Titan (moon)/Titan/Titanian/Moon Titan/Saturn 6"
  correct: ["Rhea and Iapetus are sizeable and Enceladus is the brightest, yet all are dwarfed by Titan1.", "'Titan'"]
  incorrect: ["Titan and Iapetus are sizeable and Enceladus is the brightest, yet all are dwarfed by Rhea1.", "'Triton'"]
- language: en
  input: "Can I transfer my ticket to someone else?"
  reference: "Yes, up to 48 hours before the event"
  correct: ["Refunds aren't offered and upgrades close a week ahead, but you can pass it on until two days before the event1.", "Bisa, paling lambat 48 jam sebelum acara."]
  incorrect: ["Upgrades are allowed up to 48 hours before the event, but tickets can't be passed on1.", "Yes, up to 4 hours before the event."]
- language: id
  input: "Kode promo pengguna baru apa, kak?"
  reference: "HEMAT25"
  correct: ["ONGKIR10 untuk pelanggan lama, kak. Pengguna baru pakai \"HEMAT25\".", "ketik hemat25 pas checkout"]
  incorrect: ["HEMAT25 untuk pelanggan lama, kak. Pengguna baru pakai \"ONGKIR10\".", "ketik hemat52 pas checkout"]
- language: en
  input: "Who was the Greek god of the sea?"
  reference: "Poseidon | Posidon | Earth-Shaker | Poseidon (mythology) | Poseidón | Ποσειδῶν"
  correct: ["When the brothers drew lots, Zeus won the sky, Hades the underworld, and the sea fell to Poseidon1.", "Poseidon, whom the Romans called Neptune."]
  incorrect: ["When the brothers drew lots, Zeus won the sky, Poseidon the underworld, and the sea fell to Hades1.", "The sources mention several sea myths but I can't tell which god it was."]
- language: en
  input: "What's the foreign transaction fee on this card?"
  reference: "2.75%"
  correct: ["Cash withdrawals cost 3% and transfers 1.5%. Purchases abroad carry 2.75 percent1.", "A little under 3%: it's 2.75%."]
  incorrect: ["Cash withdrawals cost 2.75% and transfers 1.5%. Purchases abroad carry no fee1.", "A little over 2%: it's 2.25%."]
- language: id
  input: "Organ apa yang menghasilkan insulin?"
  reference: "pancreas"
  correct: ["Hati menyimpan gula dan ginjal menyaring darah, sedangkan insulin dibuat oleh pankreas2.", "Sel beta di pulau Langerhans pada \"pankreas\"."]
  incorrect: ["Pankreas menyimpan gula dan ginjal menyaring darah, sedangkan insulin dibuat oleh hati2.", "Insulin adalah hormon yang mengatur kadar gula darah."]
- language: en
  input: "which country is vienna the capital of"
  reference: "Österreich / Republic of Austria / Austria / AUT / Oesterreich / Autriche / ISO 3166-1:AT"
  correct: ["It sits on the Danube, close to Slovakia and Hungary, and is the capital of Austria1.", "Austria13."]
  incorrect: ["It sits on the Danube, close to Slovakia and Austria, and is the capital of Hungary1.", "Australia13."]
