# Model-written and model-labelled.
- language: en
  input: "How can I pay my invoice?"
  reference: "By card or by bank transfer"
  correct: ["You can pay by card.", "A bank transfer works."]
  incorrect: ["You can pay in cash.", "Post us a cheque."]
- language: en
  input: "How do I book a table?"
  reference: "Online or by calling the restaurant"
  correct: ["Give us a call.", "You can book online."]
  incorrect: ["Just walk in; we take no bookings.", "Send us a letter."]
- language: en
  input: "How can I get to the airport?"
  reference: "By train, bus or taxi"
  correct: ["Take the train.", "You can get a taxi."]
  incorrect: ["Take the ferry.", "You can only walk."]
- language: en
  input: "Where can I return a parcel?"
  reference: "At any store or at a post office"
  correct: ["Drop it at a post office.", "Any of our stores will take it."]
  incorrect: ["Leave it with a neighbour.", "Only at our warehouse."]
- language: en
  input: "How can I reset my PIN?"
  reference: "In the app or at an ATM"
  correct: ["You can do it in the app.", "Use an ATM."]
  incorrect: ["You can do it by text message.", "A PIN can't be reset."]
- language: en
  input: "How can I install the tool?"
  reference: "With pip or with conda"
  correct: ["Use pip.", "You can install it through conda."]
  incorrect: ["Use npm.", "You have to build it from source."]
- language: en
  input: "What can I use instead of butter?"
  reference: "Margarine or coconut oil"
  correct: ["Margarine.", "Coconut oil works well."]
  incorrect: ["Vinegar.", "Flour works well."]
- language: en
  input: "How do I report a lost card?"
  reference: "Through the chat or the hotline"
  correct: ["Ring the hotline.", "You can tell us in the chat."]
  incorrect: ["Write to head office.", "Tell the shop where you used it."]
- language: en
  input: "How can I cancel my plan?"
  reference: "From the billing page, or by writing to support"
  correct: ["Write to support.", "You can cancel on the billing page."]
  incorrect: ["Delete the app.", "It cancels itself after a month."]
- language: en
  input: "Where can I park?"
  reference: "In the basement or on the street"
  correct: ["On the street.", "You can park in the basement."]
  incorrect: ["On the roof.", "There is no parking."]
- language: en
  input: "How can I send in my timesheet?"
  reference: "Upload it or hand it to your manager"
  correct: ["You can upload it.", "Give it to your manager."]
  incorrect: ["You can fax it.", "Give it to the receptionist."]
- language: en
  input: "How can I sign in?"
  reference: "With a password or a passkey"
  correct: ["Use a passkey.", "You can sign in with your password."]
  incorrect: ["Use your birth date.", "You can sign in by voice."]
- language: en
  input: "What format can I export to?"
  reference: "CSV or Excel"
  correct: ["CSV.", "You can export to Excel."]
  incorrect: ["PDF.", "You can export to Word."]
- language: en
  input: "How can I get my test results?"
  reference: "On the patient portal or from the nurse"
  correct: ["Check the portal.", "You can ask the nurse."]
  incorrect: ["Check the pharmacy.", "They come by post."]
- language: en
  input: "How do I get my refund?"
  reference: "As store credit or back to your card"
  correct: ["It can go back to your card.", "You can take store credit."]
  incorrect: ["It comes as a cheque.", "We give no refunds."]
- language: en
  input: "How do I confirm my account?"
  reference: "By email and by text message"
  correct: ["Confirm the email and the text we send.", "Both by SMS and by email."]
  incorrect: ["You confirm it by email.", "By text message."]
- language: en
  input: "How do I hand in my thesis?"
  reference: "As a PDF and as a bound copy"
  correct: ["A bound copy plus a PDF.", "Upload the PDF and bring a bound copy."]
  incorrect: ["As a PDF.", "Bring a bound copy."]
- language: id
  input: "Gimana cara hubungi CS?"
  reference: "Lewat WhatsApp atau telepon"
  correct: ["Bisa lewat WA kak.", "Telepon saja ya."]
  incorrect: ["Bisa lewat surat kak.", "Datang ke gudang saja ya."]
- language: id
  input: "Di mana bisa isi saldo?"
  reference: "Di minimarket atau ATM"
  correct: ["Di ATM.", "Bisa di minimarket kak."]
  incorrect: ["Di kantor pos.", "Bisa di apotek kak."]
- language: id
  input: "Bagaimana cara mendaftar?"
  reference: "Melalui situs web atau datang ke loket"
  correct: ["Silakan datang ke loket.", "Bisa daftar lewat situs kami."]
  incorrect: ["Silakan kirim faks.", "Pendaftaran hanya lewat calo."]
- language: id
  input: "bayarnya pake apa"
  reference: "QRIS, tunai, atau debit"
  correct: ["tunai bisa kak", "Pakai QRIS aja."]
  incorrect: ["paylater bisa kak", "Pakai cek aja."]
- language: id
  input: "Naik apa ke Monas?"
  reference: "TransJakarta atau KRL"
  correct: ["Naik KRL.", "Bisa naik TransJakarta."]
  incorrect: ["Naik kapal.", "Bisa naik pesawat."]
- language: id
  input: "Bagaimana cara mengajukan cuti?"
  reference: "Lewat aplikasi HR atau formulir kertas"
  correct: ["Isi formulir kertas.", "Ajukan saja lewat aplikasi HR."]
  incorrect: ["Cukup bilang ke satpam.", "Ajukan lewat grup keluarga."]
- language: id
  input: "Tiketnya dikirim ke mana?"
  reference: "Ke email atau WhatsApp, sesuai pilihan"
  correct: ["Bisa ke email kak.", "Bisa dikirim ke WhatsApp."]
  incorrect: ["Dikirim lewat pos kak.", "Diambil di loket."]
