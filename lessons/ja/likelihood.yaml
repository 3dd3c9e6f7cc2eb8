title@545c: "尤度"
summary@9a0a: "データを固定してパラメータを動かし、データの確率が最大になる値を探します。"
turn-round/title@7a71: "問いを逆にする"
turn-round/text@ded2: |
  レッスン1では、λ を決めてから、どの個数が出やすいかを考えました。実際の調査では逆で、個数はわかっていて、λ が未知です。

  ある個体の種子が6個だったとします。その確率は λ = 2 なら {{dpois(6, 2) | .3f}}、λ = 6 なら {{dpois(6, 6) | .3f}}、λ = 12 なら {{dpois(6, 12) | .3f}} です。観測データの確率を、それぞれの λ の得点とみなしたものを**尤度**（ゆうど）といい、L(λ) と書きます。
turn-round/figure@2fc7: "平均 λ の候補"
turn-round/figure@a714: "種子が6個になる確率"
what-varies/title@ad85: "1つの式、2つの図"
what-varies/text@a931: "どちらの図も `dpois(y, lambda)` で描きました。左は確率分布、右は尤度です。"
what-varies/figure@3632: "種子数 y"
what-varies/figure@3955: "確率"
what-varies/figure@2fc7: "平均 λ の候補"
what-varies/figure@f7d1: "尤度"
what-varies/question@3b9e: "尤度の曲線に沿って動くとき、何が起きていますか。"
what-varies/hints/1@ed11: "それぞれの図の横軸のラベルを読みましょう。"
what-varies/hints/2@0e10: "種子を数え終えたあとも未知なのは、y と λ のどちらでしょうか。"
what-varies/explanation@ce9c: "右の図がなめらかな曲線なのもそのためです。個数は整数ですが、平均は整数とは限りません。"
what-varies/data-fixed/text@1a0e: "データは固定で、パラメータが変わる"
what-varies/data-fixed/feedback@7f6d: "種子はもうできています。動かせるのは λ の候補だけです。"
what-varies/parameter-fixed/text@d4c3: "パラメータは固定で、個数のほうが変わる"
what-varies/parameter-fixed/feedback@82d2: "それは左の図です。1つの λ から生じうる個数を並べています。"
what-varies/both-vary/text@1db6: "個数とパラメータの両方が一緒に変わる"
what-varies/both-vary/feedback@7f78: "それでは λ ごとに違うデータで採点することになります。公平に比べるには、同じデータを使います。"
three-plants/title@8a5f: "3個体の尤度"
three-plants/text@295e: |
  最初の3個体と、候補 λ = 8 を考えます。`dpois` に複数の個数を渡すと、それぞれの確率が返ってきます。

  個体は互いに**独立**だと仮定します。λ が決まっていれば、ある個体の種子数から別の個体の種子数については何もわからない、という意味です。コインを別々に投げるのと同じです。
three-plants/question@098f: "尤度 L(8)、つまりこの3つの個数がそろって得られる確率はいくらですか。"
three-plants/hints/1@8d14: "コインの表が出る確率は 1/2 です。3回とも表になる確率はどう求めますか。"
three-plants/hints/2@b7b2: "3つの確率を `*` でつないで掛けます。"
three-plants/explanation@33f8: "{{p[1] | .4f}} × {{p[2] | .4f}} × {{p[3] | .4f}} = {{answer | .2g}} です。独立な観測値の尤度は、それぞれの確率の**積**です。R では `prod` で積を求められます。"
three-plants/wrong/ll-sum-prob/feedback@2672: "足しています。3つがそろう確率は、どれか1つの確率より小さいはずです。掛けましょう。"
three-plants/wrong/mean-prob/feedback@fc83: "それは1個体分ほどの確率です。3つがそろう確率はずっと小さくなります。"
logs/title@6867: "とても小さな数"
logs/text@bb7a: |
  {{n}}個体すべてでは、積はごく小さくなります。R の `e-104` は × 10⁻¹⁰⁴ の意味です。モデルが悪いのではなく、{{n}}個の値の並びはどれも確率が小さいのです。`rep` でデータを10回繰り返すと、コンピュータは積を 0 に丸めてしまいます。

  log(a × b) = log a + log b なので、対数をとれば解決します。**対数尤度** ℓ は和になります。

      ℓ(λ) = log L(λ) = log P(Y = y₁) + log P(Y = y₂) + …

  L が大きいほど ℓ も大きいので、どちらで選んでも同じ λ になります。このコースでも R でも、`log` は自然対数で、`exp` で元に戻ります。
one-term/title@8a28: "1個体の寄与"
one-term/text@3aaa: |
  確率質量関数 λʸ × exp(−λ) / y! の対数をとると、1個体の ℓ への寄与になります。

      log P(Y = y) = y × log λ − λ − log y!

  R では log y! を `log(factorial(y))` と書きます。`dpois` の結果の `log` をとってもかまいません。
one-term/question@9212: "λ = {{lambda | .2f}} のとき、種子6個の個体は対数尤度にいくら寄与しますか。"
one-term/hints/1@46ca: "この個数の確率はレッスン1で求めました。関数の中に別の関数を入れることができます。"
one-term/hints/2@41b0: "`log(dpois(6, {{lambda | .2f}}))` と入力します。"
one-term/explanation@3de3: "log {{dpois(6, lambda) | .4f}} = {{answer}} です。どの個体の寄与も負になります。モデルにとって意外な個数ほど、大きな負の値になります。"
one-term/wrong/ll-sign/feedback@6f84: "符号が抜けています。確率は 1 より小さいので、その対数は負です。"
one-term/wrong/ll-log10/feedback@80a3: "それは常用対数（電卓の log キー）です。電卓の ln キーか、R の `log` を使いましょう。"
one-term/wrong/ll-kernel/feedback@c24d: "log y! が抜けています。λ によらないので差をとれば消えますが、ℓ の一部です。"
one-term/wrong/no-log/feedback@2e24: "それは確率そのものです。対数をとりましょう。"
whole-field/title@6337: "全個体の対数尤度"
whole-field/text@9287: |
  引数 `log = TRUE` を加えると、`dpois` は確率の対数を返します。下は λ = 7 のときの、最初の3個体の寄与です。`[1:3]` を外せば全個体の分が得られます。

  合計は `sum` で求められます。試したいときは F2 でコンソールを開きましょう。
whole-field/question@bb39: "全個体について、λ = 7 の対数尤度 ℓ(7) を計算してください。"
whole-field/hints/1@d40b: "全個体の確率の対数を求め、それを合計します。"
whole-field/hints/2@0c22: "`dpois(d$y, 7, log = TRUE)` を `sum` の括弧の中に入れます。"
whole-field/explanation@e9aa: "ℓ(7) = {{loglik(7) | .2f}} です。この値だけではよいとも悪いとも言えません。比べる相手が必要です。"
whole-field/wrong/ll-sum-prob/feedback@654d: "確率そのものを足しています。`log = TRUE` を使って対数を足しましょう。"
whole-field/wrong/log-of-sum/feedback@2174: "足してから対数をとっています。先に対数をとりましょう。"
whole-field/wrong/no-sum/feedback@1494: "それは{{n}}個体それぞれの寄与です。コマンド全体を `sum( )` で囲みましょう。"
whole-field/wrong/three-only/feedback@9c47: "3個体分しかありません。`[1:3]` を外しましょう。"
seven-or-eight/title@5223: "7 か 8 か"
seven-or-eight/text@db63: "λ の2つの候補を、同じデータで採点しました。"
seven-or-eight/question@3a94: "データが支持するのはどちらの候補ですか。"
seven-or-eight/hints/1@fa81: "観測された個数の確率が大きくなるほうの λ を選びます。"
seven-or-eight/hints/2@12ac: "氷点下の気温を考えましょう。どちらのほうが暖かいですか。"
seven-or-eight/explanation@dc83: "大きいほうがよい候補です。意味があるのは ℓ の差であって、0 からの距離ではありません。"
seven-or-eight/higher/text@3802: "λ = 8。対数尤度が大きいから"
seven-or-eight/higher/feedback@e820: "負の数どうしでは、0 に近いほうが大きい数です。"
seven-or-eight/ll-sign/text@1358: "λ = 7。対数尤度が 0 から遠く離れているから"
seven-or-eight/ll-sign/feedback@d800: "0 より下に離れるほど、観測データの確率は小さくなります。"
seven-or-eight/tiny-is-bad/text@4501: "どちらでもない。どちらもデータの確率が極端に小さいから"
seven-or-eight/tiny-is-bad/feedback@0b86: "真の λ でも、多数の観測値がそろって得られる確率はごく小さくなります。大切なのは比較です。"
ratio/title@6414: "どれくらい違うか"
ratio/text@10d0: |
  ℓ(8) = {{loglik(8) | .3f}} と ℓ(7) = {{loglik(7) | .3f}} は似た値に見えます。しかしこれらは対数で、対数の差は比の対数です。

      ℓ(8) − ℓ(7) = log( L(8) / L(7) )
ratio/question@1dc6: "λ = 8 でのデータの確率は、λ = 7 のときの何倍ですか。"
ratio/hints/1@5c52: "まず差を求めます。2つのマイナス符号に注意しましょう。"
ratio/hints/2@6769: "差は {{loglik(8) - loglik(7) | .3f}} です。`log` を元に戻す関数は何でしたか。"
ratio/explanation@93c6: "exp({{loglik(8) - loglik(7) | .3f}}) = {{answer | .2g}} です。これを**尤度比**といいます。レッスン5からは、これを使って検定を組み立てます。"
ratio/wrong/no-exp/feedback@53af: "それは比の対数です。`exp` で元に戻しましょう。"
ratio/wrong/ratio-of-logs/feedback@9a91: "対数どうしを割っています。引き算をしてから `exp` をとりましょう。"
ratio/wrong/ratio-inverse/feedback@d6d9: "それは L(7) / L(8) です。引く順序を逆にしましょう。"
peak/title@3bf2: "頂上を探す"
peak/text@772b: "候補は 7 と 8 に限りません。あらゆる λ を採点すれば、ℓ(λ) を曲線として描けます。"
peak/figure@3632: "種子数 y"
peak/figure@8b6b: "個体数"
peak/figure@604c: "観測値"
peak/figure@07c8: "この λ での期待値"
peak/figure@2fc7: "平均 λ の候補"
peak/figure@95f7: "対数尤度"
peak/question@52b2: "曲線が最も高くなるのは、λ がどのあたりのときでしょうか。"
peak/predictions/1@fa88: "6 のあたり"
peak/predictions/2@d320: "7 と 7.5 の間"
peak/predictions/3@1e93: "7.5 と 8 の間"
peak/predictions/4@5f21: "8 より上"
peak/task@6148: "ℓ が最大になるまで λ を動かしましょう。点が棒に重なっていきます。"
peak/controls/m/label@2fc7: "平均 λ の候補"
peak/readout@537e: "ℓ({{m | .1f}}) = {{loglik(m) | .2f}}"
peak/explanation@686e: "曲線の頂上は1つで、{{lambda | .1f}} のあたりです。頂上の λ を**最尤推定値**といいます。観測データの確率を最大にする値です。"
estimate/title@9824: "頂上の正確な位置"
estimate/text@9083: |
  n 個体すべての寄与を足します。Σ（シグマ）は合計の記号で、Σy は種子数の合計です。

      ℓ(λ) = Σy × log λ − n × λ − Σ log y!

  この曲線の傾き（導関数）は Σy / λ − n です。頂上では曲線が水平になるので、

      Σy / λ − n = 0
estimate/question@f9ad: "この方程式を解いてください。λ の最尤推定値はいくらですか。"
estimate/hints/1@20db: "n を右辺に移してから、λ について解きます。"
estimate/hints/2@2ef2: "λ = Σy / n です。2つの数は画面に出ています。"
estimate/explanation@ab9e: "λ = Σy / n = {{answer}} で、標本平均そのものです。レッスン1の選び方は、この基準で最良だったわけです。単純な平均では済まないレッスン3で、この基準が力を発揮します。"
estimate/wrong/upside-down/feedback@5762: "それは 1 / λ です。Σy / λ = n の両辺に λ を掛け、n で割りましょう。"
estimate/wrong/height-for-place/feedback@262e: "それは頂上の高さです。推定値は、頂上の位置の λ です。"
maximum/title@f5a2: "頂上の高さ"
maximum/text@97fa: |
  頂上の高さを**最大対数尤度**といいます。「全個体で λ が共通」というこのモデルが出せる最高得点です。以後のレッスンではこの値でモデルを比べ、単に ℓ と書きます。

  推定値は {{lambda | .2f}} でした。下は、そこから少し外れた候補の得点です。
maximum/question@3a43: "最大対数尤度はいくらですか。"
maximum/hints/1@8127: "コマンドをそのまま答えとして入力できます。"
maximum/hints/2@2c3e: "上のコマンドの 8 を `mean(d$y)` に変えます。"
maximum/explanation@1ed5: "ℓ = {{answer | .2f}} で、ℓ(8) より {{answer - loglik(8) | .2f}} 高いだけです。山の頂上は丸いので、推定値に近い値ならほぼ同じ得点になります。"
maximum/wrong/ll-sign/feedback@ce8a: "マイナス符号を残しましょう。確率の対数の和は負です。"
maximum/wrong/ll-log10/feedback@f4cc: "常用対数を使っています。対数尤度には自然対数を使います。"
maximum/wrong/ll-kernel/feedback@639b: "Σ log y! が抜けています。頂上の位置は変わりませんが、高さは変わります。"
maximum/wrong/ll-sum-prob/feedback@996b: "確率を足しています。`log = TRUE` を使って対数を足しましょう。"
maximum/wrong/near-miss/feedback@aeb6: "それは λ = 8 の得点です。頂上はもう少し高いところにあります。"
not-probability/title@f5fd: "尤度についての誤解"
not-probability/text@afde: "頂上では L = exp({{loglik(lambda) | .2f}}) = {{exp(loglik(lambda)) | .2g}} です。あまりに小さい数なので、同級生が心配しています。"
not-probability/question@aca0: "これは何の確率ですか。"
not-probability/hints/1@c45b: "`dpois` に何を渡し、何が返ってきたかを思い出しましょう。"
not-probability/hints/2@8a11: "ウシはほぼすべて4本足です。では、4本足のものはほぼすべてウシでしょうか。"
not-probability/explanation@5f82: "尤度は λ の値に順位をつけますが、λ の確率ではありません。λ に確率を与えるには、事前分布というもう1つの材料が必要です。レッスン16で学びます。"
not-probability/data-given-parameter/text@5932: "λ が {{lambda | .2f}} なら、ちょうどこのデータが得られる確率"
not-probability/data-given-parameter/feedback@7a54: "λ は「なら」の前にあります。仮定しているのであって、確率を与えてはいません。"
not-probability/lik-prob/text@a8b8: "このデータのもとで、λ が {{lambda | .2f}} である確率"
not-probability/lik-prob/feedback@2305: "条件が逆です。掛け合わせた各項は、λ を仮定したときの個数の確率でした。"
not-probability/lik-model/text@661a: "ポアソン分布が正しいモデルである確率"
not-probability/lik-model/feedback@144e: "どの項でもポアソン分布を仮定しました。その結果から、仮定そのものの確率はわかりません。"
more-plants/title@0033: "個体数を4倍にする"
more-plants/text@7240: |
  山の幅は、データが λ をどこまで絞り込めるかを表します。頂上から ℓ が 2 下がったところで幅を測りましょう。この範囲の λ は、まだ候補として残ります。

  種子数の平均は同じで、個体数が4倍の畑を考えます。
more-plants/figure@2fc7: "平均 λ の候補"
more-plants/figure@bed6: "ℓ と最大値の差"
more-plants/question@1e61: "山の幅はどうなるでしょうか。"
more-plants/predictions/1@f0fd: "変わらない"
more-plants/predictions/2@5d8f: "半分になる"
more-plants/predictions/3@36ba: "4分の1になる"
more-plants/predictions/4@6ac5: "2倍になる"
more-plants/task@a38e: "25、100、400個体を比べましょう。どの曲線も頂上を 0 にそろえてあります。"
more-plants/controls/size/label@7d90: "個体数"
more-plants/readout@70b0: "頂上との差が 2 以内の λ: {{low | .2f}} から {{high | .2f}}　幅: {{high - low | .2f}}"
more-plants/explanation@416a: "頂上の位置はそのままで、山が細くなります。個体数が4倍になると幅は**半分**になり、精度は √n に比例して上がります。レッスン12では、これとほぼ同じ範囲が信頼区間になります。"
other-data/title@bb62: "別のデータの得点"
other-data/text@1026: "同級生が別の植物20個体にポアソン分布を当てはめ、ℓ = −45 を得ました。私たちの{{n}}個体では ℓ = {{loglik(lambda) | .0f}} です。「大きいほうがよいのだから、私のモデルの勝ちだ」と同級生は言います。"
other-data/question@d06c: "自分のデータをよりよく表しているのは、どちらのモデルですか。"
other-data/hints/1@0114: "個体が1つ増えるたびに、ℓ はどうなりますか。"
other-data/hints/2@0439: "まったく同じモデルでも、私たちの最初の20個体だけなら {{sum(dpois(d$y[1:20], lambda, log = TRUE)) | .0f}} になります。"
other-data/explanation@18de: "対数尤度を比べてよいのは、**同じ観測データ**に対するモデルどうしだけです。"
other-data/cannot-tell/text@1038: "この2つの値からは判断できない"
other-data/cannot-tell/feedback@fdc7: "2つの得点は、別々のデータに対するものです。"
other-data/ll-across-data/text@5364: "同級生のモデル。対数尤度がずっと大きいから"
other-data/ll-across-data/feedback@db88: "各個体の寄与は負なので、どんなモデルでも個体数が少ないほど ℓ は大きくなりがちです。"
other-data/more-is-better/text@a551: "私たちのモデル。個体数が5倍もあるから"
other-data/more-is-better/feedback@fa9b: "個体数が多いと λ の精度は上がりますが、ポアソン分布の形がより適切になるわけではありません。"
recipe/title@bae5: "最尤推定の手順"
recipe/text@5947: "この方法は、種子やポアソン分布に限ったものではありません。`dpois` を `dbinom` に替えれば、種子が発芽する確率を推定できます。"
recipe/question@c585: "最尤推定の手順を正しい順に並べてください。"
recipe/hints/1@971c: "どの手順も、1つ前の手順で得たものを使います。"
recipe/hints/2@1189: "ポアソン分布から ℓ(7)、ℓ(8)、そして頂上へと進んだ道すじを思い出しましょう。"
recipe/explanation@8771: "この方法は、選んだ分布の中で最良のパラメータを見つけます。分布の選び方が正しいかどうかは確かめてくれません。"
recipe/distribution/text@1518: "データに合った分布を選ぶ"
recipe/distribution/feedback@9c78: "すべてはこの選択から始まります。"
recipe/probabilities/text@5970: "1つの候補値について、各観測値の確率を求める"
recipe/probabilities/feedback@3c14: "分布を選ばなければ、確率は求められません。"
recipe/add-logs/text@d307: "それらの確率の対数を合計する"
recipe/add-logs/feedback@7b9d: "対数をとる前に、確率が必要です。"
recipe/others/text@065f: "ほかの候補値も同じように採点する"
recipe/others/feedback@7efe: "1つの候補の採点を終えてから、次に進みます。"
recipe/highest/text@66aa: "合計が最大の候補を選ぶ"
recipe/highest/feedback@1fc6: "候補の得点がそろって初めて、最良のものを選べます。"
recap/title@3105: "まとめ"
recap/text@992e: |
  - **尤度**は、観測データの確率をパラメータの関数とみたものです。パラメータの確率ではありません。
  - **対数尤度** ℓ は、独立な各観測値の確率の対数の和です。同じデータなら、大きいほど当てはまりがよいことを表します。
  - **最尤推定値**は頂上の位置です。データが多いほど山は細くなります。

  ```
  prod(dpois(d$y, 8))                       # L(8)
  sum(dpois(d$y, 8, log = TRUE))            # ℓ(8)
  mean(d$y)                                 # λ の推定値
  sum(dpois(d$y, mean(d$y), log = TRUE))    # 最大対数尤度
  ```
small-sample/title@100b: "推定と採点"
small-sample/text@0a4d: "{{counts}}の数は {{y}} で、`y` に入っています。これらは独立で、平均が共通のポアソン分布に従うとします。"
small-sample/stories/1/counts@0411: "5枚の葉についた卵"
small-sample/stories/2/counts@4aad: "5個のトラップに入ったクモ"
small-sample/stories/3/counts@5729: "5本の茎についた花"
small-sample/estimate/question@7e85: "λ の最尤推定値はいくらですか。"
small-sample/estimate/explanation@86a7: "ポアソン分布の平均の推定値は標本平均で、{{sum(y)}} / 5 = {{answer | .1f}} です。"
small-sample/estimate/wrong/total-for-mean/feedback@2611: "それは合計です。λ は1つの観測値の平均です。"
small-sample/score/question@415a: "その推定値での対数尤度はいくらですか。"
small-sample/score/explanation@117a: "`sum(dpois(y, {{m | .1f}}, log = TRUE))` で {{answer | .2f}} になります。"
small-sample/score/wrong/ll-sign/feedback@45b9: "確率の対数は負です。符号を残しましょう。"
small-sample/score/wrong/ll-log10/feedback@da4c: "常用対数を使っています。自然対数を使いましょう。"
small-sample/score/wrong/ll-kernel/feedback@0dae: "log y! の項が抜けています。"
small-sample/score/wrong/ll-sum-prob/feedback@e286: "確率を足しています。対数を足しましょう。"
two-candidates/title@649f: "2つの候補"
two-candidates/text@b042: "{{counts}}のデータが30個あります。ポアソン分布の対数尤度は、λ = {{a}} で {{la | .2f}}、λ = {{b}} で {{lb | .2f}} です。"
two-candidates/stories/1/counts@e4e9: "根1本あたりの根粒数"
two-candidates/stories/2/counts@79e3: "プレートあたりのコロニー数"
two-candidates/which/question@20b2: "データが支持するのはどちらの値ですか。"
two-candidates/which/explanation@00d2: "{{max(la, lb) | .2f}} のほうが高い得点です。"
two-candidates/which/smaller/text@54a4: "λ = {{a}}"
two-candidates/which/smaller/feedback@f301: "支持されるのは ℓ が大きいほう、つまり 0 に近いほうです。"
two-candidates/which/larger/text@8c3a: "λ = {{b}}"
two-candidates/which/larger/feedback@f301: "支持されるのは ℓ が大きいほう、つまり 0 に近いほうです。"
two-candidates/which/tiny-is-bad/text@a64f: "どちらも負なので、どちらでもない"
two-candidates/which/tiny-is-bad/feedback@33af: "個数のデータの対数尤度が正になることはありません。2つを比べましょう。"
two-candidates/times/question@909d: "得点が高いほうの値でのデータの確率は、もう一方の何倍ですか。"
two-candidates/times/explanation@adb5: "exp({{abs(la - lb) | .2f}}) = {{answer | .2g}} です。"
two-candidates/times/wrong/no-exp/feedback@a9cc: "それは比の対数です。`exp` をとりましょう。"
two-candidates/times/wrong/ratio-of-logs/feedback@82b0: "対数どうしを割っています。引き算をしてから `exp` をとりましょう。"
two-candidates/times/wrong/ratio-inverse/feedback@980e: "比が逆です。大きいほうの尤度を分子にしましょう。"
read-curves/title@32fb: "2つの山"
read-curves/text@9ea7: "2つの農場で{{counts}}を調べました。対数尤度の曲線は、頂上を 0 にそろえてあります。"
read-curves/figure@2fc7: "平均 λ の候補"
read-curves/figure@bed6: "ℓ と最大値の差"
read-curves/figure@7467: "北の農場"
read-curves/figure@d0c9: "南の農場"
read-curves/stories/1/counts@0cb7: "ヒツジ1頭あたりのダニの数"
read-curves/stories/2/counts@903a: "1株あたりのさやの数"
read-curves/precise/question@29a2: "λ をより精度よく推定できたのは、どちらの農場ですか。"
read-curves/precise/explanation@71a8: "データの数は、北の農場が {{sizes[1]}}、南の農場が {{sizes[2]}} でした。データが多いほど山は細くなります。"
read-curves/precise/north/text@6413: "北の農場"
read-curves/precise/north/feedback@b5b4: "山が細いほど、候補として残る λ の範囲は狭くなります。"
read-curves/precise/south/text@7301: "南の農場"
read-curves/precise/south/feedback@b5b4: "山が細いほど、候補として残る λ の範囲は狭くなります。"
read-curves/precise/same-height/text@1476: "頂上の高さが同じなので、差はない"
read-curves/precise/same-height/feedback@41d2: "どちらも頂上が 0 になるようにずらしてあります。精度は幅に現れます。"
add-one/title@4c2a: "観測値がもう1つ"
add-one/text@1bb3: "{{counts}}のデータが{{length(y)}}個あり、λ = {{lambda | .1f}} のポアソン分布の対数尤度は {{before | .2f}} です。そこに独立な観測値がもう1つ加わり、その値は {{extra}} でした。"
add-one/stories/1/counts@3835: "果実あたりの幼虫数"
add-one/stories/2/counts@39fc: "イネ1株あたりの分げつ数"
add-one/stories/3/counts@cbcc: "巣あたりのひなの数"
add-one/after/question@ce4b: "同じ λ での対数尤度はいくらになりますか。"
add-one/after/explanation@caf4: "新しい観測値の寄与は log {{dpois(extra, lambda) | .3g}} = {{dpois(extra, lambda, log = TRUE) | .2f}} なので、{{answer | .1f}} になります。"
add-one/after/wrong/ll-sum-prob/feedback@d7b2: "確率そのものを足しています。対数を足しましょう。"
add-one/after/wrong/ll-sign/feedback@7525: "新しい寄与は負なので、ℓ は下がるはずです。"
add-one/after/wrong/ll-log10/feedback@1d9a: "常用対数を使っています。自然対数を使いましょう。"
