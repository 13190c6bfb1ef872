# Model-written and model-labelled.
- language: en
  questions:
    - {ask: "What does this mobile customer want?", options: {check_data_balance: "check data balance", buy_data_addon: "buy data addon", slow_data: "slow data", no_signal: "no signal", activate_sim: "activate sim", replace_lost_sim: "replace lost sim", switch_to_esim: "switch to esim", port_number_in: "port number in", port_number_out: "port number out", enable_roaming: "enable roaming", roaming_charges: "roaming charges", change_plan: "change plan", bill_due_date: "bill due date", unlock_handset: "unlock handset", voicemail_setup: "voicemail setup"}}
  states:
    - {state: "How many gigs have I got left?", answers: [check_data_balance]}
    - {state: "I'm joining you from another network, can I keep my number?", answers: [port_number_in]}
    - {state: "Why is there an extra 38 euros from my weekend in Zurich?", answers: [roaming_charges]}
    - {state: "full bars but pages take forever", answers: [slow_data]}
    - {state: "My new phone has no slot for the little card.", answers: [switch_to_esim]}
    - {state: "Need another 5GB just to get me to Friday", answers: [buy_data_addon]}
- language: en
  questions:
    - {ask: "Pick the intent of the passenger's message.", options: {book_flight: "", change_flight_date: "", cancel_booking: "", refund_status: "", flight_status: "", missed_connection: "", baggage_allowance: "", add_extra_bag: "", delayed_baggage: "", damaged_baggage: "", choose_seat: "", upgrade_cabin: "", correct_name: "", special_meal: "", missing_miles: "", check_in_problem: ""}}
  states:
    - {state: "I landed but my suitcase didn't.", answers: [delayed_baggage]}
    - {state: "The ticket says Jonh instead of John", answers: [correct_name]}
    - {state: "Cancelled three weeks ago and still no money", answers: [refund_status]}
    - {state: "How many kilos can I bring on a saver fare?", answers: [baggage_allowance]}
    - {state: "First leg was late and the plane to Lima left without me", answers: [missed_connection]}
    - {state: "can I go on the 14th rather than the 12th", answers: [change_flight_date]}
- language: en
  questions:
    - {ask: "Which label best fits this message to an insurer?", options: {get_quote: "get quote", file_claim: "file claim", claim_status: "claim status", appeal_claim_decision: "appeal claim decision", upload_claim_documents: "upload claim documents", coverage_question: "coverage question", deductible_amount: "deductible amount", premium_increase: "premium increase", change_payment_method: "change payment method", renew_policy: "renew policy", cancel_policy: "cancel policy", add_driver: "add driver", change_beneficiary: "change beneficiary", proof_of_insurance: "proof of insurance"}}
  states:
    - {state: "You turned me down for the roof and I want that looked at again.", answers: [appeal_claim_decision]}
    - {state: "Why am I paying $30 a month more than last year?", answers: [premium_increase]}
    - {state: "My daughter just passed her test and will be using my car", answers: [add_driver]}
    - {state: "landlord wants a paper showing I'm covered", answers: [proof_of_insurance]}
    - {state: "How much comes out of my own pocket before you start paying?", answers: [deductible_amount]}
    - {state: "Any news on the water damage I reported on the 3rd?", answers: [claim_status]}
- language: id
  questions:
    - {ask: "Apa maksud pesan pengguna dompet digital ini?", options: {how_to_top_up: "", top_up_not_received: "", top_up_fee: "", transfer_pending: "", transfer_to_wrong_person: "", transfer_limit: "", withdraw_cash: "", qr_payment_failed: "", charged_twice: "", unrecognised_transaction: "", forgot_pin: "", change_phone_number: "", verify_identity: "", cashback_missing: "", close_account: ""}}
  states:
    - {state: "udah isi 100rb dari atm tapi saldo masih nol", answers: [top_up_not_received]}
    - {state: "aduh salah ketik nomor, duitnya masuk ke orang lain", answers: [transfer_to_wrong_person]}
    - {state: "beli kopi sekali kok kepotongnya dua kali", answers: [charged_twice]}
    - {state: "Sehari maksimal bisa kirim berapa?", answers: [transfer_limit]}
    - {state: "ada pembelian voucher game jam 3 pagi, bukan saya", answers: [unrecognised_transaction]}
    - {state: "foto ktp sama selfie diunggah di mana ya", answers: [verify_identity]}
- language: en
  questions:
    - {ask: "Classify the employee's request to HR.", options: {request_annual_leave: "request annual leave", leave_balance: "leave balance", cancel_leave: "cancel leave", report_sick: "report sick", parental_leave: "parental leave", get_payslip: "get payslip", wrong_pay: "wrong pay", pay_date: "pay date", update_bank_details: "update bank details", expense_claim: "expense claim", employment_letter: "employment letter", resign: "resign", report_harassment: "report harassment", remote_work_request: "remote work request"}}
  states:
    - {state: "How many days off do I still have this year?", answers: [leave_balance]}
    - {state: "This month's deposit is 200 short", answers: [wrong_pay]}
    - {state: "Trip fell through, so I'll be working that week after all.", answers: [cancel_leave]}
    - {state: "The embassy needs something confirming I work here", answers: [employment_letter]}
    - {state: "woke up with a fever, won't make it in", answers: [report_sick]}
    - {state: "Send my salary to a different account from now on please", answers: [update_bank_details]}
- language: en
  questions:
    - {ask: "Route this courier query to one intent.", options: {track_parcel: "", marked_delivered_not_received: "", parcel_damaged: "", wrong_parcel_received: "", change_delivery_address: "", reschedule_delivery: "", leave_with_neighbour: "", book_pickup: "", cancel_pickup: "", shipping_price: "", customs_fees: "", prohibited_items: "", driver_complaint: "", print_label: "", find_drop_off_point: ""}}
  states:
    - {state: "App says it was handed over at noon. There's nothing here.", answers: [marked_delivered_not_received]}
    - {state: "Am I allowed to post perfume?", answers: [prohibited_items]}
    - {state: "I'm out tomorrow, bring it Thursday instead", answers: [reschedule_delivery]}
    - {state: "This box has someone else's name on it", answers: [wrong_parcel_received]}
    - {state: "Can someone come and collect three boxes from my shop?", answers: [book_pickup]}
    - {state: "why do I owe import duty on a gift", answers: [customs_fees]}
- language: en
  questions: ["is the intent to ask about a refund?", "Is the user trying to find out where an order is?"]
  states:
    - {state: "money back when", answers: [true, false]}
    - {state: "wheres my stuff", answers: [false, true]}
    - {state: "dont want a refund, just tell me where the parcel is", answers: [false, true]}
    - {state: "can i get reimbursed", answers: [true, false]}
    - {state: "do you take amex", answers: [false, false]}
    - {state: "tracking for 5521 pls", answers: [false, true]}
    - {state: "how do refunds work", answers: [true, false]}
- language: en
  questions: ["Does the speaker want to set an alarm?"]
  states:
    - {state: "wake me at six", answers: [true]}
    - {state: "delete my 7am alarm", answers: [false]}
    - {state: "alarm for half past five tomorrow", answers: [true]}
    - {state: "what alarms do i have", answers: [false]}
    - {state: "i need to be up by eight, make sure of it", answers: [true]}
    - {state: "what time is it in oslo", answers: [false]}
- language: en
  questions: ["Is this a request to block a card?"]
  states:
    - {state: "freeze my visa", answers: [true]}
    - {state: "why is my card blocked", answers: [false]}
    - {state: "wallet stolen, kill the debit card", answers: [true]}
    - {state: "found it, unfreeze please", answers: [false]}
    - {state: "stop anyone using my card now", answers: [true]}
    - {state: "card expiry date?", answers: [false]}
- language: id
  questions: ["Apakah pengguna bermaksud membatalkan pesanan?"]
  states:
    - {state: "ga jadi beli kak", answers: [true]}
    - {state: "jangan dibatalin ya, aku tunggu", answers: [false]}
    - {state: "cancel orderan tadi", answers: [true]}
    - {state: "kok pesananku dibatalkan sepihak", answers: [false]}
    - {state: "urungkan aja, salah pencet beli", answers: [true]}
    - {state: "tambah satu porsi lagi", answers: [false]}
- language: en
  questions: ["is the person asking about the weather?", "is the intent to play music?"]
  states:
    - {state: "umbrella today?", answers: [true, false]}
    - {state: "put on some rainy day jazz", answers: [false, true]}
    - {state: "how cold tonight", answers: [true, false]}
    - {state: "shuffle my workout songs", answers: [false, true]}
    - {state: "turn the heating up", answers: [false, false]}
    - {state: "will it snow for the concert", answers: [true, false]}
    - {state: "i wanna hear some blues", answers: [false, true]}
- language: en
  questions: ["Is the goal here to make a new table reservation?"]
  states:
    - {state: "4 people, friday, 8pm, save us a spot", answers: [true]}
    - {state: "scrap my booking", answers: [false]}
    - {state: "table for two tonight", answers: [true]}
    - {state: "did my reservation go through", answers: [false]}
    - {state: "can you fit six of us in for sunday lunch", answers: [true]}
    - {state: "vegan options?", answers: [false]}
- language: id
  questions: ["Apakah pesan ini menanyakan harga?"]
  states:
    - {state: "brp duit gan", answers: [true]}
    - {state: "berapa lama sampainya", answers: [false]}
    - {state: "yg merah kena berapa sis", answers: [true]}
    - {state: "harganya oke, saya ambil", answers: [false]}
    - {state: "minta pricelist dong", answers: [true]}
    - {state: "ukuran L ready?", answers: [false]}
- language: en
  questions: ["Would you tag this message as a login problem?"]
  states:
    - {state: "locked out again", answers: [true]}
    - {state: "logged in fine but the report is blank", answers: [false]}
    - {state: "pw not accepted", answers: [true]}
    - {state: "how do i log my hours", answers: [false]}
    - {state: "2fa code never comes, cant get in", answers: [true]}
    - {state: "change profile pic", answers: [false]}
