// Written from `Intl` by `npx vitest run intl-names -u`. Asking it at run time costs as much as starting Node does.
// biome-ignore format: one line for each language
export const INTL_NAMES: Readonly<Record<string, { readonly months: string; readonly days: string }>> = {
  en: { months: "january,february,march,april,may,june,july,august,september,october,november,december", days: "sunday,monday,tuesday,wednesday,thursday,friday,saturday" },
  de: { months: "januar,februar,märz,april,mai,juni,juli,august,september,oktober,november,dezember", days: "sonntag,montag,dienstag,mittwoch,donnerstag,freitag,samstag" },
  es: { months: "enero,febrero,marzo,abril,mayo,junio,julio,agosto,septiembre,octubre,noviembre,diciembre", days: "domingo,lunes,martes,miércoles,jueves,viernes,sábado" },
  fr: { months: "janvier,février,mars,avril,mai,juin,juillet,août,septembre,octobre,novembre,décembre", days: "dimanche,lundi,mardi,mercredi,jeudi,vendredi,samedi" },
  it: { months: "gennaio,febbraio,marzo,aprile,maggio,giugno,luglio,agosto,settembre,ottobre,novembre,dicembre", days: "domenica,lunedì,martedì,mercoledì,giovedì,venerdì,sabato" },
  pt: { months: "janeiro,fevereiro,março,abril,maio,junho,julho,agosto,setembro,outubro,novembro,dezembro", days: "domingo,segunda-feira,terça-feira,quarta-feira,quinta-feira,sexta-feira,sábado" },
  nl: { months: "januari,februari,maart,april,mei,juni,juli,augustus,september,oktober,november,december", days: "zondag,maandag,dinsdag,woensdag,donderdag,vrijdag,zaterdag" },
  zh: { months: "一月,二月,三月,四月,五月,六月,七月,八月,九月,十月,十一月,十二月", days: "星期日,星期一,星期二,星期三,星期四,星期五,星期六" },
  ja: { months: ",,,,,,,,,,,", days: "日曜日,月曜日,火曜日,水曜日,木曜日,金曜日,土曜日" },
  ko: { months: ",,,,,,,,,,,", days: "일요일,월요일,화요일,수요일,목요일,금요일,토요일" },
  pl: { months: "styczeń stycznia,luty lutego,marzec marca,kwiecień kwietnia,maj maja,czerwiec czerwca,lipiec lipca,sierpień sierpnia,wrzesień września,październik października,listopad listopada,grudzień grudnia", days: "niedziela,poniedziałek,wtorek,środa,czwartek,piątek,sobota" },
  ru: { months: "январь января,февраль февраля,март марта,апрель апреля,май мая,июнь июня,июль июля,август августа,сентябрь сентября,октябрь октября,ноябрь ноября,декабрь декабря", days: "воскресенье,понедельник,вторник,среда,четверг,пятница,суббота" },
  tr: { months: "ocak,şubat,mart,nisan,mayıs,haziran,temmuz,ağustos,eylül,ekim,kasım,aralık", days: "pazar,pazartesi,salı,çarşamba,perşembe,cuma,cumartesi" },
  sv: { months: "januari,februari,mars,april,maj,juni,juli,augusti,september,oktober,november,december", days: "söndag,måndag,tisdag,onsdag,torsdag,fredag,lördag" },
  da: { months: "januar,februar,marts,april,maj,juni,juli,august,september,oktober,november,december", days: "søndag,mandag,tirsdag,onsdag,torsdag,fredag,lørdag" },
  nb: { months: "januar,februar,mars,april,mai,juni,juli,august,september,oktober,november,desember", days: "søndag,mandag,tirsdag,onsdag,torsdag,fredag,lørdag" },
  fi: { months: "tammikuu tammikuuta,helmikuu helmikuuta,maaliskuu maaliskuuta,huhtikuu huhtikuuta,toukokuu toukokuuta,kesäkuu kesäkuuta,heinäkuu heinäkuuta,elokuu elokuuta,syyskuu syyskuuta,lokakuu lokakuuta,marraskuu marraskuuta,joulukuu joulukuuta", days: "sunnuntai sunnuntaina,maanantai maanantaina,tiistai tiistaina,keskiviikko keskiviikkona,torstai torstaina,perjantai perjantaina,lauantai lauantaina" },
  cs: { months: "leden ledna,únor února,březen března,duben dubna,květen května,červen června,červenec července,srpen srpna,září,říjen října,listopad listopadu,prosinec prosince", days: "neděle,pondělí,úterý,středa,čtvrtek,pátek,sobota" },
};
