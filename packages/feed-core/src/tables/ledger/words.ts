// What statements call things. Arithmetic and signs come first; these words decide only what those leave open.
import { anyOf, oneOf } from "../phrases.js";

export const namesAmount = anyOf(`amount, amt, *betrag, umsatz, montant, importe, monto, importo, valor, montante,
  *bedrag, *belopp, *beløb, *beløp, kwota, částka, objem, suma, summa, összeg*, iznos, znesek, tutar*, määrä, upphæð,
  сумма, сума, ποσό, סכום, مبلغ, المبلغ, jumlah, số tiền, 金额, 金額, 금액, จำนวนเงิน`);
export const namesBalance = anyOf(`balance, bal, *saldo, kontostand, solde, sold, egyenleg, zůstatek, zostatok, likutis,
  atlikums, jääk, bakiye, stanje, остаток, баланс, залишок, υπόλοιπο, יתרה, الرصيد, số dư, 余额, 餘額, 残高, 잔액, คงเหลือ`);
export const namesFee = anyOf(`fee, fees, commission*, *gebühr*, frais, comisión, comissão, tarifa, avgift, gebyr,
  opłata, prowizja, poplatek, комисси*, комісі*, 手续费, 手数料, 수수료`);
/** An amount in the currency of the shop, and not of the account. */
export const namesForeign = anyOf(`foreign, original, orig, local, fx, instructed, fremdwährung*, ursprung*, original*,
  origine, oorspr*, utl, utländsk*, valutabel*, currency amount, i valuta, валюте операции, валюті операції,
  extranjera, oryginaln*, původní, מקורי, 現地, 外貨, 原币`);
export const namesPurchase = anyOf("transaction, txn, purchase, merchant, операции");
export const namesBilled =
  anyOf(`account, billed, billing, settlement, settled, charged, native, funding, net, netto, abrechnung*,
  rachunku, účtu, счета, счёта, платежа, картки, рахунку, חיוב, 入账, 請求`);

export const namesOut =
  anyOf(`debit*, debet*, dr, out, outflow*, outgoing*, withdraw*, expense*, spend, spent, spending,
  charge, charges, payments, soll, ausgabe*, ausgang, belastung*, lastschrift*, auszahlung*, dépense*, retrait*, sortie*, cargo*, gasto*,
  retiro*, debe, egreso*, uscit*, addebit*, dare, af, saída*, uttag, ut, hævet, obciążeni*, wypłat*, výdaj*, terhelés, borç,
  расход*, списание, дебет, витрат*, χρέωση, חובה, مدين, 支出, 出金, 引出, 支払, 借方, 提款, 출금, 찾으신, ถอน,
  v breme, isplata, duguje, wydatki, ghi nợ, keluar, menot, má dáti`);
export const namesIn = anyOf(`credit*, kredit*, cr, in, inflow*, incoming*, deposit*, income, received, receipts,
  lodgement*, haben, einnahme*, eingang, gutschrift*, einzahlung*, recette*, dépôt*, entrée*, abono*, ingreso*, haber,
  entrat*, accredit*, avere, bij, entrada*, insättning*, inn, innskudd, indsat, uznani*, wpłat*, příj*, jóváírás, alacak,
  приход*, доход*, зачисление, поступлени*, кредит, πίστωση, זכות, دائن, 收入, 収入, 入金, 預入, 預り, 預かり, 贷方, 存入, 입금,
  맡기신, ฝาก, v dobro, uplata, potražuje, wpływy, ghi có, masuk, tulot`);

/** A label that by itself gives the direction of its row. */
export const marksOut =
  oneOf(`debit, debits, debet, debito, debited, dr, db, dbit, deb, out, outflow, outgoing, money out,
  paid out, withdrawal, withdrawals, exp, expense, expenses, spend, spent, spending, cost, charge, purchase, pos, atm, fee, check,
  cheque, sent, soll, ausgabe, ausgaben, ausgang, belastung, lastschrift, dépense, cargo, gasto, egreso, debe, uscita,
  addebito, af, saída, despesa, uttag, obciążenie, výdaj, odchozí, terhelés, borç, gider, расход, списание, дебет, χρέωση,
  支出, 出金, 출금, 지출`);
export const marksIn = oneOf(`credit, credits, kredit, credito, credited, cr, crdt, cre, in, inflow, incoming, money in,
  paid in, deposit, deposits, income, received, refund, salary, interest, haben, einnahme, einnahmen, eingang, gutschrift,
  recette, abono, ingreso, haber, entrata, accredito, bij, entrada, receita, insättning, uznanie, příjem, příchozí, jóváírás,
  alacak, gelir, приход, доход, зачисление, пополнение, кредит, πίστωση, 收入, 収入, 入金, 입금, 수입`);
/** The initials of debit and credit, in the languages that mark rows by them. */
export const INITIALS = ["DC", "DK", "SH", "DH", "TJ", "ДК", "ΧΠ"];
/** Words within the type or the text of a row that tell its direction. A direct debit does not: it repays a card. */
export const mentionsOut = anyOf(`purchase, withdrawal, pos, atm, buy, kartenzahlung, einkauf,
  dauerauftrag, achat, retrait, paiement par carte, compra, saque, acquisto, prelievo,
  betaalautomaat, kortköp, varekjøp, kjøp, korttiosto, zakup, płatność kartą, nákup, platba kartou, vásárlás,
  покупка, списание, 消费`);
export const mentionsIn = anyOf(`deposit, salary, payroll, refund*, sell, gutschrift, erstattung, gehalt, lohn, salaire,
  remboursement, reçu, recebid*, recibida, salário, nómina, reembolso, estorno, devolución, accredito, rimborso, stipendio,
  salaris, ontvangen, lön, lønn, løn, palkka, wynagrodzenie, przychodzący, zwrot, mzda, příchozí, jóváírás, зачисление,
  пополнение, возврат, зарплата, 工资, 退款, 給与, 급여`);
export const namesDirection =
  anyOf(`direction, indicator, sign, *kennzeichen, dc, d c, c d, dk, d k, sh, s h, drcr, dr cr,
  cr dr, debit credit, credit debit, debet kredit, debit kredit, deebet kreedit, soll haben, af bij, in out, cdtdbtind,
  sens, signo, segno, 收 支, 收支, 借贷`);
export const namesKind = anyOf("type, kind, typ, tipo, art, umsatzart, details, action, side");
/** Fields in which "credit" and "debit" are ways of paying. */
export const namesMeans = anyOf("method, card, account, payment, tender");

export const namesStatus = anyOf(`status*, state, statut, état, estado, stato, stav, tila, állapot, durum*, situação,
  статус, состояние, 状态, 狀態, ステータス, 상태`);
export const namesRefusal = anyOf("decline reason, declined reason, failure reason");
export const saysFailed = anyOf(`declined, reverted, reversed, failed, failure, rejected, denied, refused, void, voided,
  cancelled, canceled, expired, unsuccessful, not completed, insufficient, bounced, returned, aborted, deleted,
  nicht ausgeführt, non eseguit*, slettet, neproveden*, не выполнен*, abgelehnt, storniert, fehlgeschlagen, abgebrochen,
  rückgängig*, refusé*, annulé*, rejeté*, échoué*, échec, renvoyé, rechazad*, cancelad*, anulad*, fallid*, revertid*,
  denegad*, recusad*, estornad*, rifiutat*, annullat*, fallit*, stornat*, geweigerd, geannuleerd, mislukt, afgewezen,
  teruggedraaid, nekad, avvisad, avvist, afvist, makulerad, hylätty, peruttu, odrzucon*, anulowan*, cofnięt*, zamítnut*,
  zrušen*, elutasít*, sikertelen, iptal*, reddedildi, отклон*, отмен*, ошибка, відхилен*, скасован*, 失败, 失敗, 关闭,
  撤销, 取消, 취소, 실패`);
export const saysPending =
  anyOf(`pending, processing, in progress, on hold, hold, reserved, authorisation, authorization,
  scheduled, pdng, unposted, not booked, nicht gebucht*, vorgemerkt*, ausstehend, in bearbeitung, en attente, en cours, pendiente, pendente,
  in sospeso, in attesa, non contabilizzat*, in behandeling, in afwachting, gereserveerd, reservera*, reserver*, väntande,
  venter, afventer, varaus, katevaraus, oczekując*, blokad*, w toku, čekající, blokace, függő*, beklemede, в обработке,
  ожида*, 处理中, 待付款, 待支付, 未確定, 保留, 대기`);
/** A card payment is this before it is booked, while some issuers have no later word. */
export const saysAuthorised = oneOf("authorised, authorized, autorizzat*, autorizad*, autorisé*, autorisiert");
export const saysDone =
  anyOf(`complete*, posted, cleared, settled, booked, success*, succeeded, approved, executed, ok, done,
  paid, processed, confirmed, accepted, accepté, sent, issued, charged, deposited, book, 已支出, 已收, 已存入, 已转账, 已到账, *gebucht*, abgeschlossen, terminé*, effectué*, completad*, completat*, concluíd*, contabilizzat*, voltooid, utført,
  udført, bokförd, slutförd, toteutunut, zakończon*, zrealizowan*, provedeno, dokončen*, выполнен*, успешн*, 成功, 完了, 완료`);

/** How far bookkeeping has got with a row, which says nothing of the payment. */
export const saysChecked = oneOf("reconciled, unreconciled, uncleared, not cleared, reviewed, unreviewed, c, r");

export const namesAccount =
  anyOf(`account, acct, *konto, kontoname, kontonummer, compte, cuenta, conto, conta, rekening,
  tili, rachunek, účet, wallet, счет, счёт, 账户, 口座, 계좌`);
export const namesOtherParty =
  anyOf(`counter*, partner*, payee, payer, beneficiar*, recipient, sender, other, contra, to,
  from, opposing, destination, gegen*, empfänger*, tegen*, mottag*, proti*, 对方`);
export const saysOwnTransfer = oneOf(`transfer, transfers, transfer in, transfer out, transfers in, transfers out,
  internal transfer*, account transfer*, own transfer*, savings transfer*, balance transfer*, transfer to savings,
  transfer from savings, transfer to checking, transfer from checking, transfer between accounts, transfers between accounts,
  transfer between own accounts, transfer between my accounts, between accounts, own account*, own account transfer*,
  credit card payment*, credit card repayment*, umbuchung*, interne umbuchung*, eigenübertrag, kontoübertrag,
  virement* interne*, mouvement* interne*, mouvement* interne* *, transfert* interne*, traspaso*, transferencia* interna*, transferencia* entre cuentas,
  transferência* entre contas, girocont*, eigen rekening*, interne overboeking*, egen överföring, intern overføring,
  oma siirto, przelew* własn*, przelew* wewnętrzn*, между своими счетами, перевод* между счетами, 振替`);
/** Beside marks of spending and income, a row that is neither. */
export const marksNeither = anyOf("transfer*, neutral, 不计收支, 中性, 振替, 이체");
export const hintsAtOwnAccount = anyOf(
  "transfer*, xfer, saving*, checking, chequing, account, own, internal, card, pot, vault, isa, brokerage",
);
export const hintsAtTransfer = anyOf("transfer*, to, from, payment*, saving*, uncategori*, other, none");

/** What a card's issuer calls the money that its holder pays in. */
export const saysRepayment = anyOf(`thank you, thankyou, payment received, pymt received, direct debit received,
  ihre zahlung, votre paiement, zahlung erhalten, überweisung erhalten, besten dank, paiement reçu, enregistré merci, paiement merci, pago recibido,
  su pago, pagamento recebido, pagamento ricevuto, bedankt voor uw betaling, betalning mottagen, inbetalning, innbetaling`);
/** Headers that only the statement of a credit card has, and ones that only that of a bank account has. */
export const namesCard = anyOf(`card member, cardmember, cardholder, card holder, card no, card number, purchased by,
  karteninhaber, appears on your statement as, extended details, 利用店名`);
/** Headers that a debit card has too. */
export const hintsAtCard = anyOf("card, merchant, *karte, karten*, carte, carta, cartão, tarjeta, kortn*, kaart*");
export const namesBankAccount =
  anyOf(`iban, bic, counterparty, value date, valutadat*, valutadag, wertstellung, verwendungszweck,
  tegenrekening, sort code`);

/** An amount that a fee has been taken from, or added to, already. */
export const namesAfterFee = anyOf("after fee*, before fee*, incl* fee*, excl* fee*, with fee*, without fee*");
/** Energy that a meter sends back, which is not added to what it draws. */
export const saysExported =
  anyOf(`export*, feed in, injection, injectie, *einspeisung, teruglevering, production, produktion,
  produksjon, generation, tuotanto, immissione, excedente*, oddan*, dodávka, surplus, received, returned, inmatning`);

export const saysTurnover =
  oneOf(`saldo, s a l d o, solde, kontostand, turnover, debit turnover, credit turnover, total debits, total credits, apyvarta,
  apgrozījums, käive, оборот*`);

/** Columns that say which security or coin a row is about. */
export const namesAsset = oneOf("asset, coin, token, symbol, ticker, isin, instrument");
