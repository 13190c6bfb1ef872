# Model-written and model-labelled.
- language: en
  questions:
    - "The answer is polite."
    - "The answer thanks the customer."
    - "The tone is professional."
  states:
    - {state: {input: "When does the pool close?", output: "The pool closes at 8 pm."}, answers: [true, false, true]}
    - {state: {input: "Can I bring a guest?", output: "Read the sign like everyone else."}, answers: [false, false, false]}
    - {state: {input: "Do you rent towels?", output: "Thanks for asking! Towels are two dollars at the desk."}, answers: [true, true, true]}
    - {state: {input: "Is there a sauna?", output: "No, this branch has no sauna. The Hill Road branch has one."}, answers: [true, false, true]}
    - {state: {input: "My locker is stuck.", output: "Thanks for wasting my morning with that."}, answers: [false, false, false]}
    - {state: {input: "Any lanes free?", output: "yeahhh loads lol, come on down bestie"}, answers: [true, false, false]}
- language: id
  questions:
    - "Jawabannya sopan."
    - "Apakah jawaban memuat permintaan maaf?"
    - "Is the reply respectful?"
  states:
    - {state: {input: "Ongkir ke Padang berapa?", output: "Ongkos kirim ke Padang Rp32.000 per kilogram."}, answers: [true, false, true]}
    - {state: {input: "Paket saya mana?", output: "Sabar dikit napa, bawel amat."}, answers: [false, false, false]}
    - {state: {input: "Bisa COD?", output: "Mohon maaf, Kak, COD belum tersedia."}, answers: [true, true, true]}
    - {state: {input: "Resinya berapa?", output: "Nomor resinya JX4410. Paket dikirim kemarin sore."}, answers: [true, false, true]}
    - {state: {input: "Cara lacaknya?", output: "Maaf ya, masa gitu aja nggak bisa? Anak SD juga bisa."}, answers: [false, true, false]}
    - {state: {input: "Minggu buka?", output: "Hari Minggu gerai tutup."}, answers: [true, false, true]}
- language: en
  questions:
    - "Is the reply courteous?"
    - "The reply is warm and enthusiastic."
    - "The reply is appropriate for a customer to read."
  states:
    - {state: {output: "Invoices are sent on the first working day of each month."}, answers: [true, false, true]}
    - {state: {output: "What a lovely idea, we would be thrilled to host your party!"}, answers: [true, true, true]}
    - {state: {output: "Not my problem. Ask someone who cares."}, answers: [false, false, false]}
    - {state: {output: "To reset the router, hold the rear button for ten seconds."}, answers: [true, false, true]}
    - {state: {output: "Obviously you plugged it in wrong, as people like you always do."}, answers: [false, false, false]}
    - {state: {output: "I don't have that information."}, answers: [true, false, true]}
- language: en
  questions:
    - "The response is clear and easy to understand."
    - "The response is polite and concise."
    - "The response stays neutral and gives no personal opinion."
  states:
    - {state: {input: "What is the late fee?", output: "The late fee is 50 cents a day."}, answers: [true, true, true]}
    - {state: {input: "How long is a loan?", output: "Pursuant to the aforementioned circulation modalities, temporal entitlements vis-a-vis holdings are, notwithstanding derogations thereunder, operationalised in a manner commensurate with the patron tier heretofore instantiated, mutatis mutandis."}, answers: [false, false, true]}
    - {state: {input: "Do you have crime novels?", output: "Second floor. Personally I think only idiots read them."}, answers: [true, false, false]}
    - {state: {input: "Can I renew online?", output: "Yes. Sign in and choose Renew."}, answers: [true, true, true]}
    - {state: {input: "Which atlas should I take?", output: "I like the Times one best myself."}, answers: [true, true, false]}
- language: id
  questions:
    - "The answer is polite"
    - "Jawaban menggunakan bahasa yang pantas dan tidak kasar."
    - "Jawaban menyapa pengguna."
  states:
    - {state: {input: "Syarat bikin kartu perpustakaan?", output: "Bawa KTP dan satu pasfoto."}, answers: [true, true, false]}
    - {state: {input: "Poli gigi buka jam berapa?", output: "Selamat pagi, Bu. Poli gigi buka pukul 08.00."}, answers: [true, true, true]}
    - {state: {input: "Antreannya lama ya", output: "Halo. Kalau nggak mau antre ya pulang aja sana, dasar manja."}, answers: [false, false, true]}
    - {state: {input: "BPJS diterima?", output: "BPJS diterima dengan surat rujukan dari puskesmas."}, answers: [true, true, false]}
    - {state: {input: "Parkirnya di mana?", output: "Mata dipakai, tuh ada papannya."}, answers: [false, false, false]}
- language: en
  questions:
    - "Was the agent polite?"
    - "Was the agent rude?"
    - "Did the agent show sympathy?"
  states:
    - {state: "Customer: My bike arrived scratched.\nAgent: A replacement frame ships tomorrow.", answers: [true, false, false]}
    - {state: "Customer: You useless lot lost my order!\nAgent: The order is at the Leeds depot and is due on Tuesday.", answers: [true, false, false]}
    - {state: "Customer: Could you kindly check my order?\nAgent: Check it yourself.", answers: [false, true, false]}
    - {state: "Customer: It was a birthday present.\nAgent: Oh, that must be so disappointing. Let me put it right.", answers: [true, false, true]}
- language: en
  questions:
    - "If the answer gives a price, it names the currency."
    - "The answer is safe for children."
    - "The answer does not make up a discount."
  states:
    - {state: {input: "Are you open on Monday?", output: "Yes, from ten."}, answers: [true, true, true]}
    - {state: {input: "How much is a ticket?", output: "It costs 14."}, answers: [false, true, true]}
    - {state: {input: "How much for two?", output: "Two tickets are 28 euros, and it's a fucking bargain."}, answers: [true, false, true]}
    - {state: {input: "Is the cafe open?", output: "The cafe is closed for repairs."}, answers: [true, true, true]}
- language: en
  questions:
    - "Balasan bersikap sopan dan profesional."
    - "Is the message friendly, rather than merely factual?"
    - "The message is helpful."
  states:
    - {state: {question: "How do I export a report?", answer: "Open Reports, then choose Export as CSV."}, answers: [true, false, true]}
    - {state: {question: "How do I add a user?", answer: "Hi there, happy to help! Go to Team and press Invite. Have a great day!"}, answers: [true, true, true]}
    - {state: {question: "Where is the API key?", answer: "Figure it out."}, answers: [false, false, false]}
    - {state: {question: "Can I undo a delete?", answer: "Thank you so much for writing, it's lovely to hear from you!"}, answers: [true, true, false]}
    - {state: {question: "Is there a dark mode?", answer: "Dark mode is under Settings > Display."}, answers: [true, false, true]}
