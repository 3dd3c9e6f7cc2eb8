title@e8c8: "カウントデータとポアソン分布"
summary@dce1: "植物のデータで R に初めて触れ、個数のばらつきを1つの数で表します。"
plants/title@b9ce: "植物の種子を数える"
plants/text@1149: |
  種子を多くつける個体と、少ない個体があるのはなぜでしょうか。久保（2008）の講義{{if d is simulated}}のデータに似せて生成した{{else}}にある{{end}}植物{{n}}個体の例で、この問いを考えていきます。各個体について3つのことがわかっています。

  種子数 y は説明したい量で、**応答変数**といいます。体サイズ x と処理 f はそれを説明しそうな量で、**説明変数**（共変量）といいます。i は個体の番号です。
plants/figure@4ae9: "個体 i"
plants/figure@794e: "y: 種子数"
plants/figure@365c: "x: 体サイズ"
plants/figure@3e1a: "f: 施肥 (T) か対照 (C)"
data-frame/title@cc65: "R でデータを見る"
data-frame/text@ae36: |
  R は統計のための言語です。下の `>` に続く行がコマンド、残りが R の返事です。`head(d)` は `d` という表の最初の6行を表示します。1行が1個体です。

  `d` はすでに読み込んであります。自分のファイルなら次のように入力します。`read.csv` がファイルを読み、矢印 `<-` がその結果に名前をつけます。

  ```
  d <- read.csv("plants.csv")
  ```
mean/title@0b06: "最初の問題"
mean/text@0a8d: |
  `d$y` は「表 d の列 y」という意味で、`[1:10]` はその最初の10個を取り出します。`sum` は合計を、`nrow` は行数を求めます。返事の先頭の `[1]` は、その行の最初の値の番号にすぎません。

  電卓は要りません。答えには数値のほか、`12/5` のような式も入力できます。R では × を `*`、÷ を `/` と書きます。間違えてもやり直せます。
mean/question@bf62: "全個体で平均すると、1個体あたりの種子数はいくつですか。"
mean/hints/1@5295: "平均は、合計をその個数で割ったものです。"
mean/hints/2@f076: "`{{sum(d$y)}} / {{n}}` とそのまま入力してみましょう。"
mean/explanation@bf7a: "{{sum(d$y)}} / {{n}} = {{answer}} です。`sum(d$y) / nrow(d)` や、もっと簡単に `mean(d$y)` と入力しても求められます。"
mean/wrong/total-for-mean/feedback@a084: "それは全個体の種子の合計です。個体数で割りましょう。"
mean/wrong/upside-down/feedback@aadd: "それは種子1個あたりの個体数です。種子数を分子にしましょう。"
variance/title@bf06: "最初のコマンド"
variance/text@a61f: |
  名前のあとに括弧をつけたものを**関数**、括弧の中に入れるものを**引数**といいます。`mean` は平均を、`var` は**分散**を求めます。分散は、おおよそ「平均からの距離の2乗」の平均です。下の例は体サイズの平均を求めています。

  今度はコマンドで答えます。先に試したいときは、F2 で**コンソール**を開きましょう。入力すると R が返事をします。大文字と小文字は区別され、`d` と `D` は別物です。
variance/question@98e8: "種子数の分散を R で求めてください。"
variance/hints/1@5312: "例をまねて、関数と列の2か所を変えます。"
variance/hints/2@ff23: "関数は `var`、引数は `d$y` です。"
variance/explanation@666b: "分散は {{var(d$y)}} で、平均の {{lambda}} とあまり違いません。このことを覚えておきましょう。"
variance/wrong/wrong-column/feedback@9949: "それは体サイズの分散です。種子数は列 y にあります。"
variance/wrong/mean-for-variance/feedback@3b7a: "それは平均です。列だけでなく関数も変えましょう。"
variance/wrong/sd-for-variance/feedback@79c2: "それは標準偏差、つまり分散の平方根です。"
scatter/title@0310: "ばらつきのモデル"
scatter/text@164e: |
  種子を {{lambda}} 個つける個体はありません。種子数は {{min(d$y)}} から {{max(d$y)}} までばらつきますが、平均だけではそれがわかりません。下の**ヒストグラム**は、種子数ごとの個体数です。

  次の個体の種子数は言い当てられなくても、それぞれの個数に確率を与えることはできます。その一覧が**確率分布**で、これをばらつきのモデルにします。
scatter/figure@3632: "種子数 y"
scatter/figure@8b6b: "個体数"
mass-function/title@0ac9: "ポアソン分布"
mass-function/text@e283: |
  個数を表す最も簡単なモデルが**ポアソン分布**です。平均 λ（ラムダ）を決めると、個数 Y が y になる確率が次の**確率質量関数**で与えられます。

      P(Y = y) = λʸ × exp(−λ) / y!        y = 0, 1, 2, …

  exp(−λ) は e = 2.718… の −λ 乗、y! は y の階乗です（4! = 4 × 3 × 2 × 1、0! = 1）。R では、べき乗を `^` と書きます。平均2個の種子をつける雑草が、ちょうど4個つける確率は次のとおりです。
mass-function/question@440b: "この雑草がちょうど3個の種子をつける確率はいくらですか。"
mass-function/hints/1@52d1: "例の中で、個数が現れる場所をすべて探しましょう。"
mass-function/hints/2@2bd3: "例の 4 をすべて 3 に変えて入力します。"
mass-function/explanation@06a6: "2³ × exp(−2) / 6 = {{answer}} です。0, 1, 2, … の確率を全部足すと1になり、そのすべてが λ という1つの数で決まります。このような数を**パラメータ**といいます。"
mass-function/wrong/swapped/feedback@496c: "個数と平均が逆です。平均 λ は 2 のままで、個数 y が 3 です。"
mass-function/wrong/no-factorial/feedback@f362: "3 で割っています。式では 3! = 3 × 2 × 1 で割ります。"
mass-function/wrong/half-changed/feedback@0632: "個数は式の中に2回現れます。階乗のほうも変えましょう。"
six-seeds/title@66f0: "計算は R に任せる"
six-seeds/text@b531: |
  `dpois(y, lambda)` は確率質量関数を計算してくれます。引数は2つで、個数、平均の順にコンマで区切って書きます。下は先ほどの雑草の例です。

  私たちの植物では、種子数の平均 {{lambda | .2f}} を λ とします。
six-seeds/question@e149: "このモデルで、ある個体がちょうど6個の種子をつける確率はいくらですか。"
six-seeds/hints/1@46f7: "どの数が個数で、どの数が平均でしょうか。"
six-seeds/hints/2@b61f: "`dpois(6, {{lambda | .2f}})` と入力します。"
six-seeds/explanation@6d14: "P(Y = 6) = {{answer}} です。{{n}}個体のうち約{{n * answer | d}}個体が6個の種子をつけると期待されます。"
six-seeds/wrong/observed/feedback@430a: "それは実際に6個だった個体の割合です。ここではモデルの確率を求めます。"
six-seeds/wrong/cumulative/feedback@add8: "それは「6個以下」の確率です。ちょうど6個なら `dpois` を使います。"
six-seeds/wrong/mean-is-count/feedback@00f2: "平均にも 6 を使っています。2つ目の引数は λ です。"
compare/title@1144: "モデルとデータを比べる"
compare/text@202c: "点は、同じ計算をすべての種子数について行った結果です。種子6個の個体は、モデルでは {{n * dpois(6, lambda) | .1f}} 個体、実際には {{sum(d$y == 6)}} 個体です。"
compare/figure@3632: "種子数 y"
compare/figure@8b6b: "個体数"
compare/figure@604c: "観測値"
compare/figure@0d79: "モデルの期待値"
compare/question@0877: "棒と点はところどころでずれています。どう考えればよいでしょうか。"
compare/hints/1@5693: "別の畑で調べても、まったく同じ棒になるでしょうか。"
compare/hints/2@0d69: "公平なコインを100回投げると、表は必ず50回出るでしょうか。"
compare/explanation@2c03: "1本ずつの棒ではなく、中心、幅、形を見て判断します。ここではおおむね合っています。"
compare/sampling-noise/text@d99f: "モデルが正しくても、この個体数ならこの程度はずれる"
compare/sampling-noise/feedback@4aff: "公平なコインでも、100回中ちょうど50回表が出ることはあまりありません。"
compare/exact-match/text@7ac1: "正しいモデルならすべての棒に一致するので、モデルは誤りだ"
compare/exact-match/feedback@dd6c: "本物のポアソン分布から得た個数でも、期待される数からはずれます。"
compare/drop-data/text@5492: "いちばん高い棒の個体は、おそらく数え間違いだ"
compare/drop-data/feedback@080f: "どれかの棒は偶然に高くなるものです。その個体を疑う理由にはなりません。"
spread/title@b3c7: "平均を2倍にする"
spread/text@b1ff: |
  **標準偏差**（SD）は分散の平方根です。分布の幅を、データと同じ単位（ここでは種子の個数）で表します。

  種子数の平均が4個の植物 A と、8個の植物 B があります。どちらもポアソン分布に従います。
spread/figure@3632: "種子数 y"
spread/figure@3955: "確率"
spread/figure@54e5: "平均 ± 1 SD"
spread/question@bf2a: "B の SD は、A に比べてどうなるでしょうか。"
spread/predictions/1@411a: "同じ"
spread/predictions/2@eb12: "約1.4倍"
spread/predictions/3@d51a: "2倍"
spread/predictions/4@b40f: "4倍"
spread/task@6a0d: "λ を 4 から 8、さらに 16 へ動かし、分散と SD を見ましょう。λ = 1 も試してください。"
spread/controls/m/label@dc3b: "平均 λ"
spread/readout@d020: "平均: {{m}}　分散: {{v | .2f}}　SD: {{sqrt(v) | .2f}}"
spread/explanation@506e: "ポアソン分布では**分散が平均に等しく**なります。λ が2倍になると分散も2倍になり、SD は √2 倍、約1.4倍になります。形も変わり、λ が小さいと偏った形、大きいとほぼ左右対称です。"
poisson-sd/title@23e0: "幅は平均で決まる"
poisson-sd/text@534e: |
  ポアソン分布には、幅を別に調節するパラメータがありません。平均を決めれば、ばらつきも決まります。植物のモデルでは λ = {{lambda | .2f}} です。

  R では `sqrt(9)` で 9 の平方根が求められます。
poisson-sd/question@f1d1: "このモデルでは、種子数の標準偏差はいくらですか。"
poisson-sd/hints/1@a430: "まずモデルの分散を考えましょう。"
poisson-sd/hints/2@f5ad: "分散は λ で、SD は分散の平方根です。"
poisson-sd/explanation@eb66: "√{{lambda | .2f}} = {{answer}} 個です。データの SD は {{sd(d$y)}} なので、平均を合わせただけで、幅もほぼ合っています。"
poisson-sd/wrong/no-root/feedback@7f2c: "それはモデルの分散です。標準偏差はその平方根です。"
poisson-sd/wrong/observed/feedback@ddb9: "それはデータの SD です。モデルの SD は λ だけから決まります。"
poisson-sd/wrong/squared/feedback@828f: "λ を2乗しています。λ はすでに分散なので、逆に平方根をとります。"
tail/title@fb36: "豊作の確率"
tail/text@85fe: "`ppois(y, lambda)` は 0 から y までの確率の合計、つまり y **以下**の確率です。1 から引けば y を超える確率になります。λ は `mean(d$y)` です。下は3個以下の確率です。"
tail/figure@3632: "種子数 y"
tail/figure@3955: "確率"
tail/figure@cdc6: "12個以上 →"
tail/question@7f9d: "このモデルで種子が12個以上（縦線より右）になる確率を R で求めてください。"
tail/hints/1@7bd3: "「12個以上」に入らない最大の個数はいくつですか。"
tail/hints/2@b4af: "11個以下の確率を求め、その前に `1 -` をつけます。"
tail/explanation@029f: "確率は {{1 - ppois(11, lambda)}} です。分布の端の部分を**裾**といいます。裾は、検定を学ぶときにとても重要になります。"
tail/wrong/off-by-one/feedback@80d4: "それは13個以上の確率です。ちょうど12個の分まで引いています。"
tail/wrong/lower-tail/feedback@1b35: "それは11個以下、つまり求めたくない側の確率です。1 から引きましょう。"
tail/wrong/cumulative/feedback@6056: "それは12個以下の確率です。求めるのは分布の反対側です。"
tail/wrong/density/feedback@9b47: "それはちょうど12個の確率です。13個、14個、… の分も含めます。"
large-means/title@cad1: "まれな事象だけ？"
large-means/text@e58e: |
  ポアソン分布は、岩田（2025）のように、まれな事象のモデルとしてよく紹介されます。

  フラスコの中を100万個の酵母が互いに独立に漂い、どの細胞も確率 0.0002 で1滴の中に入るとします。1滴には平均200個も入ります。下では `rbinom` で、10,000滴の細胞数をシミュレーションしています。
large-means/question@446d: "1滴の中の細胞数に、ポアソン分布を使ってよいでしょうか。"
large-means/hints/1@e6c5: "確率質量関数に、λ の上限はありましたか。"
large-means/hints/2@933e: "結論が同じ選択肢が2つあります。細胞が塊をつくると成り立たないのは、どちらの理由でしょうか。"
large-means/explanation@7a29: "「まれ」なのは、個々の細胞がその1滴に入ることです。細胞が非常に多ければ、平均は小さいとは限りません。"
large-means/any-mean/text@9052: "よい。各細胞が小さな確率で独立に入るから"
large-means/any-mean/feedback@61b6: "確率の小さい独立な機会が多数あれば、個数はポアソン分布に従います。λ は正の数なら何でもかまいません。"
large-means/rare-only/text@7fa4: "よくない。ポアソン分布の平均は0に近いはずだから"
large-means/rare-only/feedback@fb84: "式はどんな正の λ でも使えます。この例の平均は200で、分散もそれに近い値です。"
large-means/any-count/text@c70d: "よい。個数のデータは必ずポアソン分布に従うから"
large-means/any-count/feedback@fee6: "必ずではありません。細胞どうしがくっついて塊になれば、ばらつきはずっと大きくなります。"
clumped/title@1b4e: "葉の上のアブラムシ"
clumped/text@3c0c: "葉200枚のアブラムシ数（シミュレーション）は、平均 {{mean(aphids)}}、分散 {{var(aphids)}} です。点は、同じ平均のポアソン分布で期待される枚数です。"
clumped/figure@8986: "葉1枚のアブラムシ数"
clumped/figure@5ed0: "葉の枚数"
clumped/figure@604c: "観測値"
clumped/figure@0d79: "モデルの期待値"
clumped/question@cbef: "このデータは1つのポアソン分布で表せますか。"
clumped/hints/1@b1d7: "ポアソン分布では、平均と分散にどんな関係がありましたか。"
clumped/hints/2@6b42: "分散を平均で割ってみましょう。ポアソン分布なら 1 に近くなります。"
clumped/explanation@8025: "アブラムシはその場で増えるので、かたまって分布します。このような余分なばらつきを**過分散**といい、レッスン15で扱います。"
clumped/too-wide/text@cf09: "表せない。平均のわりにばらつきが大きすぎる"
clumped/too-wide/feedback@c671: "ほとんどいない葉も、たくさんいる葉も多すぎます。"
clumped/raise-lambda/text@9bf2: "表せる。λ を分散と等しくなるまで大きくすればよい"
clumped/raise-lambda/feedback@4d41: "λ を大きくすると平均も動きます。1つのパラメータを、異なる2つの値には合わせられません。"
clumped/any-count/text@469a: "表せる。上限のない整数のデータだから"
clumped/any-count/feedback@6ac1: "それはポアソン分布を試す理由にはなります。ただし、ばらつきの大きさも合う必要があります。"
out-of-n/title@3491: "ポアソン分布とは限らない"
out-of-n/text@f357: |
  分布を選ぶときは、まず1つの観測値がどんな値をとりうるかを考えます。

  | 分布 | とりうる値 | パラメータ |
  |---|---|---|
  | ポアソン分布 | 0, 1, 2, …（上限なし） | 平均 λ |
  | ベルヌーイ分布 | 0（なし）か 1（あり） | 「あり」の確率 p |
  | 二項分布 | n 回中 0, 1, …, n 回 | 各試行の確率 p |

  シャーレに種子を20個ずつまき、シャーレごとに発芽した数を記録します。
out-of-n/question@86f4: "まず試すのはどの分布ですか。"
out-of-n/hints/1@b299: "記録しうる最大の値はいくつですか。"
out-of-n/hints/2@6352: "発芽しなかった種子も数えられますか。数えられるなら「n 個中いくつ」のデータです。"
out-of-n/explanation@6900: "「n 個中いくつ」のデータでは、失敗の数も数えられます。一方、植物がつけなかった種子は誰にも数えられません。"
out-of-n/binomial/text@9e6d: "二項分布"
out-of-n/binomial/feedback@10b0: "種子1個が1回の試行で、1枚のシャーレに20回の試行があります。"
out-of-n/poisson-for-bounded/text@244d: "ポアソン分布"
out-of-n/poisson-for-bounded/feedback@87d5: "個数ではありますが、上限があります。ポアソン分布では、20個中23個が発芽することもありえてしまいます。"
out-of-n/bernoulli-for-group/text@f833: "ベルヌーイ分布"
out-of-n/bernoulli-for-group/feedback@d601: "それは種子1個の分布です。記録するのはシャーレごとの合計です。"
yes-no/title@bdd2: "病害の調査"
yes-no/text@5099: "ジャガイモ畑を60か所まわり、畑ごとに、疫病という病気が出ているかどうかだけを記録します。"
yes-no/question@8c58: "1つの畑の記録を表すのはどの分布ですか。"
yes-no/hints/1@4ca5: "1つの畑の記録がとりうる値を、すべて挙げてみましょう。"
yes-no/hints/2@b02e: "値は2つだけです。それ以外の値をとらない分布はどれでしょうか。"
yes-no/explanation@81b3: "ベルヌーイ分布は、n = 1 の二項分布です。どちらもレッスン9で再び登場します。"
yes-no/bernoulli/text@37e5: "発病の確率が p のベルヌーイ分布"
yes-no/bernoulli/feedback@8a93: "1つの畑から得られるのは「あり」か「なし」で、1 か 0 と書きます。"
yes-no/poisson-for-binary/text@cafb: "平均 λ が 1 より小さいポアソン分布"
yes-no/poisson-for-binary/feedback@3db3: "λ がどんなに小さくても、ポアソン分布は 2 や 3 になりえます。この記録はそうなりません。"
yes-no/total-for-unit/text@ed49: "n = 60 で、発病の確率が p の二項分布"
yes-no/total-for-unit/feedback@57c3: "発病した畑の総数ならそれで表せるかもしれません。1つの畑は1回の試行です。"
which-counts/title@0032: "自分の調査では"
which-counts/text@1cf7: "4人の同級生が自分のデータを説明しています。それぞれ、どんな値をとりうるか考えましょう。"
which-counts/question@15c2: "まずポアソン分布を試すのはどれですか。"
which-counts/hints/1@f365: "測るものではなく、数えるものを探しましょう。"
which-counts/hints/2@408d: "数えるもののうち、上限がわかっているものは除きます。"
which-counts/explanation@bd74: "データの種類から分布の候補が決まります。そのあとアブラムシの例のように、ばらつきを確かめます。"
which-counts/moths/text@543c: "一晩にライトトラップで捕れたガの数"
which-counts/moths/feedback@d51d: "一晩の捕獲数は、決まった上限のない個数です。"
which-counts/weeds/text@5233: "1平方メートルに生えた雑草の芽生えの数"
which-counts/weeds/feedback@ffcb: "区画内の芽生えの数は、決まった上限のない個数です。"
which-counts/poisson-for-continuous/text@6c5f: "1グラム単位に丸めたトマト1個の重さ"
which-counts/poisson-for-continuous/feedback@8bcd: "重さは数えるものではなく、測るものです。丸めても、分散が平均で決まるようにはなりません。"
which-counts/poisson-for-bounded/text@b3c6: "12個の卵のうち、ふ化した数"
which-counts/poisson-for-bounded/feedback@5350: "ふ化した数は「12個中いくつ」なので、二項分布が候補です。"
size-unknown/title@f47b: "最初の問いに戻る"
size-unknown/text@217f: "全個体で λ が共通の1つのポアソン分布で、種子数のヒストグラムはおおむね表せました。同級生が、このことから体サイズについて結論を出そうとしています。"
size-unknown/question@e228: "体サイズと種子数の関係について、ヒストグラムから何がわかりますか。"
size-unknown/hints/1@1ced: "ヒストグラムに使ったのは `d` のどの列ですか。"
size-unknown/hints/2@e3df: "2個体の体サイズを入れ替えたら、どれかの棒が変わるでしょうか。"
size-unknown/explanation@d205: "レッスン3では、λ が体サイズによって変わるようにします。その前に、λ の選び方をレッスン2で学びます。"
size-unknown/cannot-tell/text@38b5: "ヒストグラムは体サイズを使っていないので、判断できない"
size-unknown/cannot-tell/feedback@e956: "個体間で体サイズを入れ替えても、ヒストグラムはまったく変わりません。"
size-unknown/gof-proves/text@8463: "1つの λ で足りたので、体サイズは影響しない"
size-unknown/gof-proves/feedback@d888: "体サイズの効果が小さければ、ヒストグラムは気づかないほどしか広がりません。"
size-unknown/scatter-is-effect/text@104b: "種子数に差があるので、体サイズは影響する"
size-unknown/scatter-is-effect/feedback@fbde: "λ がまったく同じでも、種子数は個体ごとに違います。それがポアソン分布のばらつきです。"
recap/title@3105: "まとめ"
recap/text@4c5d: |
  - **確率分布**は、ばらつきのモデルです。
  - **ポアソン分布**は上限のない個数に使います。平均 λ は大きくてもよく、分散も λ です。
  - 1回の「あり・なし」はベルヌーイ分布、「n 個中いくつ」は二項分布です。

  ```
  d <- read.csv("plants.csv")   # 表を読み込み、d と名づける
  head(d)                       # 最初の数行
  mean(d$y); var(d$y)           # 列 y の平均と分散
  hist(d$y)                     # ヒストグラム
  dpois(6, mean(d$y))           # ちょうど6個の確率
  ppois(6, mean(d$y))           # 6個以下の確率
  ```
  `;` はコマンドの区切りで、`#` より後ろは無視されます。コンソール（F2）で `?dpois` と入力すると、関数の説明が出ます。
exact-count/title@cc27: "合計から確率へ"
exact-count/text@84e1: "{{n}}{{units}}を調べたところ、{{things}}の数は合計 {{sum(y)}} でした。{{unit}}あたりの数がポアソン分布に従うとし、λ はその平均とします。"
exact-count/stories/1/things@24ac: "カタツムリ"
exact-count/stories/1/unit@8591: "板1枚"
exact-count/stories/1/units@685d: "枚の板"
exact-count/stories/2/things@1959: "甲虫"
exact-count/stories/2/unit@11ba: "トラップ1個"
exact-count/stories/2/units@265f: "個のトラップ"
exact-count/stories/3/things@d843: "虫こぶ"
exact-count/stories/3/unit@9f91: "葉1枚"
exact-count/stories/3/units@5ed0: "枚の葉"
exact-count/mean/question@4d81: "λ はいくらですか。"
exact-count/mean/explanation@eb8b: "{{sum(y)}} / {{n}} = {{answer | .3f}} です。"
exact-count/mean/wrong/upside-down/feedback@39e8: "合計の数を分子にします。"
exact-count/mean/wrong/total-for-mean/feedback@2611: "それは合計です。λ は1つの観測値の平均です。"
exact-count/chance/question@b6cb: "1つの観測値がちょうど {{k}} になる確率はいくらですか。"
exact-count/chance/explanation@9c86: "`dpois({{k}}, {{m | .3f}})` で {{answer | .2g}} になります。"
exact-count/chance/wrong/cumulative/feedback@e93a: "それより小さい個数の確率まで含めています。`dpois` を使いましょう。"
exact-count/chance/wrong/no-factorial/feedback@08b7: "確率質量関数では、さらに y! で割ります。"
at-least/title@a212: "上側の裾"
at-least/text@cae6: "{{counts}}は、平均 {{lambda | .1f}} のポアソン分布に従います。"
at-least/stories/1/counts@6f55: "穀物の試料中のゾウムシの数"
at-least/stories/2/counts@cbd3: "葉1枚の病斑の数"
at-least/stories/3/counts@3327: "1時間にハチが1つの花を訪れる回数"
at-least/chance/question@231d: "{{k}} 以上になる確率はいくらですか。"
at-least/chance/explanation@52c2: "`1 - ppois({{k - 1}}, {{lambda | .1f}})` で {{answer}} になります。"
at-least/chance/wrong/off-by-one/feedback@037b: "ちょうど {{k}} の場合が抜けています。"
at-least/chance/wrong/lower-tail/feedback@f95e: "それは、もっと小さい値になる確率です。1 から引きましょう。"
at-least/chance/wrong/density/feedback@aaa2: "それはちょうど {{k}} の確率です。もっと大きい値の分も含めます。"
check-spread/title@aad4: "ばらつきは合っているか"
check-spread/text@88e8: "{{counts}}を150回調べたデータの、平均と標準偏差です。"
check-spread/stories/1/counts@4bf8: "葉1枚あたりのダニの数"
check-spread/stories/2/counts@dc83: "土壌コアあたりのミミズの数"
check-spread/stories/3/counts@4976: "方形区あたりの芽生えの数"
check-spread/model-sd/question@44d8: "同じ平均をもつポアソン分布の標準偏差はいくらですか。"
check-spread/model-sd/explanation@7a80: "分散は平均に等しいので、SD は √{{mean(y) | .4g}} = {{answer}} です。"
check-spread/model-sd/wrong/no-root/feedback@dc1a: "それは分散です。平方根をとりましょう。"
check-spread/model-sd/wrong/observed/feedback@22db: "それはデータの SD です。モデルの SD は平均だけから決まります。"
check-spread/verdict/question@0c3a: "データのばらつきは、ポアソン分布に比べてどうですか。"
check-spread/verdict/explanation@ce76: "SD は、データが {{sd(y)}}、モデルが {{s}} です。"
check-spread/verdict/wider/text@463c: "ずっと大きい"
check-spread/verdict/wider/feedback@7ff1: "データの SD が平均の平方根よりかなり大きいときに、そう言えます。"
check-spread/verdict/similar/text@e562: "ほぼ同じ"
check-spread/verdict/similar/feedback@1e9d: "データの SD が平均の平方根に近いときに、そう言えます。"
check-spread/verdict/narrower/text@a038: "ずっと小さい"
check-spread/verdict/narrower/feedback@bb7f: "データの SD が平均の平方根よりかなり小さいときに、そう言えます。"
pick-distribution/title@d37c: "分布を選ぶ"
pick-distribution/text@4bcb: "ある調査で、{{unit}}ごとに{{c(count, binary, bounded)[record]}}を記録します。"
pick-distribution/stories/1/unit@baca: "リンゴの木"
pick-distribution/stories/1/count@a9ef: "1時間にとまったガの数"
pick-distribution/stories/1/binary@e5ac: "開花したかどうか"
pick-distribution/stories/1/bounded@be34: "印をつけた果実30個のうち熟した数"
pick-distribution/stories/2/unit@4e79: "池"
pick-distribution/stories/2/count@b05c: "1時間に通過したトンボの数"
pick-distribution/stories/2/binary@0287: "カエルがいるかどうか"
pick-distribution/stories/2/bounded@2b2f: "かごに入れたオタマジャクシ15匹のうち生き残った数"
pick-distribution/stories/3/unit@31fc: "水田の区画"
pick-distribution/stories/3/count@6cc0: "生えてきた雑草の数"
pick-distribution/stories/3/binary@ec97: "冠水したかどうか"
pick-distribution/stories/3/bounded@0a4c: "苗50本のうち根づいた数"
pick-distribution/family/question@55fb: "1つの記録に対して、まず試すのはどの分布ですか。"
pick-distribution/family/explanation@f092: "1つの記録がとりうる値と、上限の有無を考えます。"
pick-distribution/family/poisson/text@244d: "ポアソン分布"
pick-distribution/family/poisson/feedback@ed20: "ポアソン分布は、決まった上限のない個数に使います。"
pick-distribution/family/bernoulli/text@f833: "ベルヌーイ分布"
pick-distribution/family/bernoulli/feedback@fbfb: "ベルヌーイ分布は、1回の「あり・なし」に使います。"
pick-distribution/family/binomial/text@4418: "二項分布（n は2以上）"
pick-distribution/family/binomial/feedback@ee7a: "二項分布は、決まった試行回数のうちの何回か、というデータに使います。"
