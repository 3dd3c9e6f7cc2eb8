title@6144: "ポアソン回帰と IRLS"
summary@4c48: "平均が体サイズで変わるモデルをつくり、係数の読み方と、コンピュータがそれを求める仕組みを学びます。"
unit@c3ea: "計数データ"
aims/1@9274: "glm でポアソン回帰を当てはめることができる"
aims/2@8352: "係数から個数の平均を予測できる"
aims/3@4616: "傾きを平均の比として解釈できる"
aims/4@ad9a: "IRLS が係数を求める仕組みがわかる"
mistakes/whole-mean@d477: "平均も整数だと考えた"
mistakes/curve-closer@62f2: "曲線は必ずよく合うと考えた"
mistakes/no-family@27c9: "family の指定を忘れた"
mistakes/null-again@bd3b: "説明変数を入れ忘れた"
mistakes/wrong-column@72de: "別の列を使った"
mistakes/no-intercept@6fdd: "切片を忘れた"
mistakes/no-x@378c: "傾きに x を掛け忘れた"
mistakes/mean-for-eta@063b: "η でなく平均 μ を使った"
mistakes/no-exp@11a9: "exp をとり忘れた"
mistakes/exp-parts@b21a: "倍率を掛けずに足した"
mistakes/one-plus-slope@2963: "exp でなく1+傾きを使った"
mistakes/increase-for-ratio@e41b: "倍率でなく増加分を答えた"
mistakes/additive@3016: "一定の比を一定の差と考えた"
mistakes/constant-variance@4dd3: "分散を一定と考えた"
mistakes/extrapolate@66a7: "データの範囲外で曲線を信じた"
mistakes/back-to-mean@03f1: "範囲外では全体の平均と考えた"
mistakes/log-y@607b: "log y を作業応答とした"
mistakes/unscaled-miss@683b: "ずれを μ で割り忘れた"
mistakes/miss-sign@0bc6: "ずれ y − μ の符号を誤った"
mistakes/miss-only@4f7a: "補正分を η に足し忘れた"
mistakes/smallest-mean@9f8c: "平均が小さいほど重いとした"
mistakes/closest@653e: "曲線への近さで重みを決めた"
mistakes/unit-step@3014: "1単位分の変化しか求めなかった"
mistakes/ratio-vs-drop@932f: "比と増減の割合を混同した"
mistakes/first@acbd: "平均の小さい行を重いとした"
mistakes/second@ecb3: "平均の大きい行を軽いとした"
mistakes/equal-weights@5cf6: "どの行も同じ重みとした"
mistakes/grows@ad54: "負の傾きを増加と読んだ"
mistakes/shrinks@fd70: "正の傾きを減少と読んだ"
mistakes/intercept-for-slope@e071: "切片と傾きを取り違えた"
mistakes/difference-for-ratio@84d6: "比でなく差を答えた"
mistakes/ratio-inverse@79fd: "比の上下を逆にした"
mistakes/miss-over-count@8328: "ずれを μ でなく y で割った"
own-mean/title@7717: "個体ごとの平均"
own-mean/text@e79f: |
  これまでは全個体で λ が共通でした。しかし大きい個体ほど、種子に多くの資源を回せるかもしれません。下は `plot(d$x, d$y)` で描いた体サイズと種子数です。傾向があるとしても、ばらつきに比べるとかすかです。

  ばらつきはポアソン分布のままにして、体サイズで決まる**個体ごとの平均**を考えます。このようなモデルの平均を μ（ミュー）と書きます。その個体の λ のことです。
own-mean/figure@d322: "体サイズ x"
own-mean/figure@3632: "種子数 y"
why-log/title@7dbc: "直線か曲線か"
why-log/text@284c: "架空の植物について、平均が体サイズとともに増える2通りの式を描きました。"
why-log/figure@d322: "体サイズ x"
why-log/figure@7d18: "平均 μ"
why-log/figure@50e3: "直線: −8 + 2x"
why-log/figure@c095: "曲線: exp(0.5 + 0.2x)"
why-log/question@6333: "ポアソン分布の平均には、なぜ曲線のほうが安全なのでしょうか。"
why-log/hints/1@7c46: "いちばん小さい個体のあたりを見ましょう。"
why-log/hints/2@b4b0: "直線では x = 1 の平均はいくらですか。個数の平均がその値になることはあるでしょうか。"
why-log/explanation@a542: "そこで、2つのパラメータ β₀、β₁（ベータ）を使って μ = exp(β₀ + β₁x) と書きます。log μ = β₀ + β₁x と同じことで、対数の尺度では直線のモデルです。"
why-log/positive/text@6b05: "体サイズがどんな値でも、0より大きくなるから"
why-log/positive/feedback@f9f1: "どんな数でも exp をとれば正になります。ポアソン分布の平均は正でなければなりません。"
why-log/whole-mean/text@5a19: "個数と同じく整数の値になるから"
why-log/whole-mean/feedback@da70: "どちらも整数にはならず、その必要もありません。個数は整数でも、平均は整数とは限りません。"
why-log/curve-closer/text@b176: "曲線は必ず直線よりよく当てはまるから"
why-log/curve-closer/feedback@110b: "必ずではありません。どちらもパラメータは2つで、どちらが近いかはデータによります。"
three-parts/title@215f: "GLM の3つの部品"
three-parts/text@9c44: |
  いまつくったのが**一般化線形モデル**（GLM）です。GLM は3つの部品からなり、次の組み合わせを**ポアソン回帰**といいます。

  | 部品 | 役割 | この例では |
  |---|---|---|
  | 確率分布 | 平均のまわりのばらつき | y は平均 μ のポアソン分布 |
  | 線形予測子 | 効果を足し合わせる | η = β₀ + β₁x |
  | リンク関数 | μ と η（イータ）を結ぶ | log μ = η |

  切片 β₀ と傾き β₁ を**係数**といい、その推定値を b₀、b₁ と書きます。説明変数が増えたら、η = β₀ + β₁x₁ + β₂x₂ + … と項を足すだけです。

  番号は岩田（2025）に合わせています。久保（2008）は 1 から数えるので、その β₁、β₂ がここでの β₀、β₁ です。
by-hand/title@bcf7: "手で当てはめる"
by-hand/text@c99c: |
  係数も λ と同じく最尤法で選びます。今度は各個体の種子数を、その個体の平均で採点します。平均が `mu` に入っていれば、ℓ は `sum(dpois(d$y, mu, log = TRUE))` です。

  傾きが 0 のときの最高得点は ℓ = {{sum(dpois(d$y, lambda, log = TRUE)) | .2f}} でした。今度は曲線を傾けることもできます。
by-hand/figure@d322: "体サイズ x"
by-hand/figure@3632: "種子数 y"
by-hand/question@ffe7: "ℓ はどれくらい大きくできるでしょうか。"
by-hand/predictions/1@1d5f: "大きくならない"
by-hand/predictions/2@cd2f: "2 くらい"
by-hand/predictions/3@232e: "20 くらい"
by-hand/predictions/4@2e23: "0 になるまで"
by-hand/task@86c9: "曲線を持ち上げてから傾け、ℓ をできるだけ大きくしましょう。"
by-hand/controls/height/label@3173: "x = 10 での η"
by-hand/controls/slope/label@8742: "傾き β₁"
by-hand/readout@6fcf: "β₀ = {{height - 10 * slope | .3f}}、β₁ = {{slope | .2f}}　ℓ = {{score | .2f}}（頂上まであと {{top - score | .2f}}）"
by-hand/explanation@bb2d: "頂上は ℓ = {{top | .2f}} で、傾きがないときより 2 ほど大きくなります。係数が2つあると山には2つの方向があり、一方を動かすと他方の最適な位置もずれることがあります。これはコンピュータに任せたい仕事です。"
by-hand/goal@e886: "ℓ と頂上の差を 0.10 以内にしましょう。"
fit/title@3c1b: "R で当てはめる"
fit/text@6aaf: |
  頂上は `glm` が見つけてくれます。最初の引数は**モデル式**で、応答変数、`~`、説明変数の順に書きます。`family = poisson` で分布を選ぶと、対数リンクも一緒に選ばれます。`data = d` は、列が入っている表の指定です。種子数は列 `y`、体サイズは列 `x` です。

  `y ~ 1` は切片だけ、つまり全個体で平均が共通という意味です。これを**帰無モデル** `fit0` と呼びます。`coef` は係数を取り出します。
fit/question@2fbc: "種子数が体サイズに依存するポアソン回帰を当てはめてください。"
fit/hints/1@fe05: "変えるのはモデル式だけです。切片は R が自動で加えます。"
fit/hints/2@ff00: "体サイズは列 x なので、モデル式は `y ~ x` です。"
fit/explanation@ddb8: "b₀ = {{b0 | .4g}}、b₁ = {{b1 | .4g}} と求まりました。以後これを**体サイズモデル** `fit1` と呼びます。どちらのモデルも処理 f は使いません。"
fit/wrong/no-family/feedback@cf98: "`family = poisson` がないと、`glm` は正規分布のばらつきをもつ直線を当てはめます。"
fit/wrong/null-again/feedback@3ef1: "それは帰無モデルのままです。`~` の右に体サイズの列を書きましょう。"
fit/wrong/wrong-column/feedback@31a4: "列 f は処理です。体サイズは列 x です。"
inside/title@56f2: "当てはめ結果の中身"
inside/text@84b3: "当てはめの結果は、名前のついた部品の集まりです。`names` で名前を並べ、表の列と同じく `$` で取り出せます。**当てはめ値**（fitted values）は各個体の平均 μ です。`logLik` は ℓ を返し、その `df` はパラメータ数です。"
both-fits/title@8b2d: "2つのモデル"
both-fits/text@fc64: |
  帰無モデルは水平で、高さは exp({{coef(fit0) | .3f}}) = {{lambda}} 個、つまり標本平均です。途中で桁を落とさないようにしましょう。久保の講義ノートにある exp(2.05) では {{exp(2.05)}} になります。

  体サイズモデルはゆるやかな右上がりです。この程度の傾きは偶然でも生じるのでしょうか。それをレッスン4から7で考えます。
both-fits/figure@d322: "体サイズ x"
both-fits/figure@3632: "種子数 y"
both-fits/figure@6036: "帰無モデル fit0"
both-fits/figure@4afb: "体サイズモデル fit1"
predictor/title@7183: "体サイズ10の個体"
predictor/text@de58: "予測は2段階で行います。まず線形予測子 η = b₀ + b₁x を求めます。R では b₀ に `(Intercept)`、b₁ に説明変数の名前がついて表示されます。"
predictor/question@8356: "体サイズ x = 10 の個体の η はいくらですか。"
predictor/hints/1@33b7: "2つの係数と体サイズを式に入れます。"
predictor/hints/2@044b: "`{{b0 | .5f}} + {{b1 | .6f}} * 10` と入力します。"
predictor/explanation@975f: "η = {{b0 | .4f}} + {{b1 | .5f}} × 10 = {{answer | .4g}} です。対数の尺度の値なので、まだ種子の個数ではありません。"
predictor/wrong/no-intercept/feedback@e26d: "それは b₁x だけです。切片を足しましょう。"
predictor/wrong/no-x/feedback@73cb: "それは x = 1 での η です。傾きに体サイズを掛けましょう。"
predictor/wrong/mean-for-eta/feedback@f689: "平均 μ まで求めています。η は `exp` をとる前の値です。"
predictor/smaller_steps/read-slope/question@eec4: "出力から傾き b₁ を探しましょう。いくらですか。"
predictor/smaller_steps/read-slope/wrong/intercept-for-slope/feedback@9b41: "それは切片 b₀ です。傾きは説明変数の名前の下にあります。"
predictor/smaller_steps/read-slope/hints/1@1366: "説明変数の名前は x です。"
predictor/smaller_steps/read-slope/explanation@6149: "b₁ = {{b1 | .5f}} です。体サイズ1単位ごとに、η がこれだけ増えます。"
predictor/smaller_steps/slope-term/question@163d: "b₁x は b₁ 掛ける x のことです。x = 10 のとき、b₁x はいくらですか。"
predictor/smaller_steps/slope-term/wrong/no-x/feedback@e300: "それは傾きだけです。体サイズを掛けましょう。"
predictor/smaller_steps/slope-term/wrong/intercept-for-slope/feedback@4eae: "切片に掛けています。x の下にある数を使いましょう。"
predictor/smaller_steps/slope-term/hints/1@7c8a: "傾き、`*`、体サイズの順に入力します。"
predictor/smaller_steps/slope-term/explanation@e685: "{{b1 | .5f}} × 10 = {{10 * b1 | .4f}} です。これに切片を足すと η になります。"
fitted-mean/title@be7c: "種子数に戻す"
fitted-mean/text@8654: "次に、リンク関数を元に戻します。体サイズモデルでは log μ = b₀ + b₁x です。"
fitted-mean/question@fa90: "このモデルでは、体サイズ10の個体の平均種子数はいくつですか。"
fitted-mean/hints/1@a7ba: "いま求めた η から始めましょう。"
fitted-mean/hints/2@b9bb: "η は {{b0 + 10 * b1 | .5f}} で、μ = exp(η) です。"
fitted-mean/explanation@e675: "μ = exp({{b0 + 10 * b1 | .5f}}) = {{answer}} です。この体サイズの個体は、この平均のまわりにばらつきます。R では `predict(fit1, data.frame(x = 10), type = \"response\")` で一度に求められます。`data.frame` は、予測したい個体の表を作ります。`type` を省くと η が返ります。"
fitted-mean/wrong/no-exp/feedback@4a02: "それは η、つまり平均の対数です。`exp` で元に戻しましょう。"
fitted-mean/wrong/exp-parts/feedback@7ea7: "項ごとに exp をとってから足しています。先に足して、全体の exp をとりましょう。"
fitted-mean/wrong/no-intercept/feedback@3c8c: "b₀ が抜けています。それは、体サイズ10のときに exp(b₀) に掛かる倍率にすぎません。"
multiplier/title@9c24: "1単位大きくなると"
multiplier/text@dc1f: |
  傾きは、種子数でいうと何を意味するのでしょうか。体サイズが1単位増えると、η は b₁ 増えます。そして `exp` の中の足し算は、外での掛け算と同じです。

      exp(η + b₁) = exp(η) × exp(b₁)
multiplier/question@646d: "体サイズが1単位増えると、平均は何倍になりますか。"
multiplier/hints/1@a7b5: "式の exp(η) が元の平均です。それに何が掛かっていますか。"
multiplier/hints/2@b853: "x の下にある数の `exp` をとります。"
multiplier/explanation@b2df: "exp({{b1 | .5f}}) = {{answer | .4g}} で、1単位ごとに種子が {{answer - 1 | .1%}} 増えます。つまり exp(β₁) は**平均の比**です。岩田（2025）は傾きを対数比率（log rate）と表現していますが、時間や面積で割っていないので、ここでは単に個数の期待値を比べています。"
multiplier/wrong/no-exp/feedback@ec14: "それは log μ に足される量です。μ の倍率はその exp です。"
multiplier/wrong/one-plus-slope/feedback@f9a9: "傾きが小さければ 1 + b₁ も近い値ですが、近似にすぎません。`exp` を使いましょう。"
multiplier/wrong/increase-for-ratio/feedback@57e8: "それは元の平均に対する増加分の割合です。倍率は、新しい平均を元の平均で割った値です。"
multiplier/smaller_steps/easy-factor/question@8447: "平均が 4 から 6 に増えたとします。何倍になりましたか。"
multiplier/smaller_steps/easy-factor/wrong/difference-for-ratio/feedback@6e59: "それは増えた量です。倍率は、元の値に掛ける数です。"
multiplier/smaller_steps/easy-factor/wrong/ratio-inverse/feedback@7d9e: "元の平均を新しい平均で割っています。新しい平均を分子にしましょう。"
multiplier/smaller_steps/easy-factor/hints/1@0e1a: "新しい平均を元の平均で割ります。"
multiplier/smaller_steps/easy-factor/explanation@a703: "6 / 4 = {{answer | .1f}} です。倍率は、新しい平均を元の平均で割った値です。"
multiplier/smaller_steps/easy-slope/question@e5d1: "η が 0.5 増えたとします。平均 exp(η) は何倍になりますか。"
multiplier/smaller_steps/easy-slope/wrong/no-exp/feedback@c2e8: "それは η に足される量です。倍率はその exp です。"
multiplier/smaller_steps/easy-slope/wrong/one-plus-slope/feedback@4288: "1 を足しています。代わりに `exp` を使いましょう。"
multiplier/smaller_steps/easy-slope/hints/1@08f1: "exp(η + 0.5) = exp(η) × exp(0.5) です。倍率はどの部分でしょうか。"
multiplier/smaller_steps/easy-slope/explanation@f8f4: "元の η によらず exp(0.5) = {{answer}} 倍です。このモデルでは、η は b₁（x の下の数）だけ増えます。"
same-ratio/title@c5ef: "小さい個体と大きい個体"
same-ratio/text@167c: "体サイズ8と9の個体を比べ、次に11と12の個体を比べます。体サイズモデルでは μ = exp({{b0 | .3f}} + {{b1 | .4f}}x) です。"
same-ratio/question@cd4f: "2つの比較で同じになるのはどれですか。"
same-ratio/hints/1@5250: "いま求めた倍率は、元の体サイズによって変わりましたか。"
same-ratio/hints/2@866c: "4つの平均は {{exp(b0 + b1 * c(8, 9, 11, 12)) | .2f}} です。引き算と割り算を試しましょう。"
same-ratio/explanation@31f5: "増加は {{exp(b0 + 9 * b1) - exp(b0 + 8 * b1) | .2f}} 個と {{exp(b0 + 12 * b1) - exp(b0 + 11 * b1) | .2f}} 個で、どちらも {{exp(b1) - 1 | .1%}} です。変化は複利のように積み重なり、c 単位では平均が exp(c × b₁) 倍になります。"
same-ratio/ratio/text@0d6e: "平均が増える割合"
same-ratio/ratio/feedback@19cb: "体サイズが1単位増えるごとに、平均には同じ倍率が掛かります。"
same-ratio/additive/text@3741: "平均が増える個数"
same-ratio/additive/feedback@b16f: "直線ならそうなります。割合が同じなら、平均が大きいほど増える個数は多くなります。"
same-ratio/constant-variance/text@3d55: "平均のまわりの種子数の分散"
same-ratio/constant-variance/feedback@e0ae: "ポアソン分布の分散は平均に等しいので、平均とともに大きくなります。"
beyond/title@d512: "巨大な個体"
beyond/text@694d: "データの体サイズは {{min(d$x) | .1f}} から {{max(d$x) | .1f}} までです。式にはどんな値でも入れられ、x = 30 なら μ = {{exp(b0 + 30 * b1) | .0f}} になります。"
beyond/figure@d322: "体サイズ x"
beyond/figure@3632: "種子数 y"
beyond/question@49f1: "実際の体サイズ30の個体は、平均して何個の種子をつけるでしょうか。"
beyond/hints/1@4fa5: "点は曲線のどのあたりにありますか。"
beyond/hints/2@ed4e: "体サイズ15で頭打ちになる曲線を考えましょう。このデータでの得点は変わるでしょうか。"
beyond/explanation@9fd5: "データの範囲外での予測を**外挿**といいます。切片も外挿で、exp(b₀) は体サイズ0での平均です。"
beyond/cannot-tell/text@b0df: "今回測定した個体からは、判断できない"
beyond/cannot-tell/feedback@7981: "測った個体の中に、それに近い大きさのものはありません。"
beyond/extrapolate/text@b640: "最もよく合う曲線なので、その値に近い"
beyond/extrapolate/feedback@dc73: "尤度が採点したのは、個体がある範囲だけです。そこから遠い部分は確かめられていません。"
beyond/back-to-mean/text@e09e: "傾きが小さいのだから、全体の平均に近い"
beyond/back-to-mean/feedback@3457: "体サイズ30まで水平だと仮定していますが、それもデータでは確かめられていません。"
newton/title@c243: "glm の山の登り方"
newton/text@be6e: |
  b₀ と b₁ を一度で求める公式はないので、`glm` は仮の値を改良していきます。現在の位置で ℓ の傾きと曲がり具合を測り、それと同じ傾きと曲がり具合をもつ放物線の頂点へ移ります。これを繰り返すのが**ニュートン・ラフソン法**です。

  下は帰無モデルで β₀ = 1.7 から1回更新した様子です。頂上の近くに着きますが、少しずれています。
newton/figure@d4fb: "切片 β₀"
newton/figure@95f7: "対数尤度"
newton/figure@d548: "放物線"
newton/figure@8586: "ℓ の頂上"
newton/figure@f1ab: "現在の値"
newton/figure@1c16: "次の値"
working-response/title@1257: "1回の更新は直線の当てはめ"
working-response/text@2d1b: |
  この更新は**最小二乗法**、つまりずれの2乗和が最小の直線を求める方法で計算できます。直線は対数の尺度で引きますが、個数は 0 になりうるので、log y はそのまま使えません。

  そこで各個体の現在の η に、現在の平均に対するずれの割合を足します。これを**作業応答**といいます。

      z = η + (y − μ) / μ

  帰無モデルから始めましょう。全個体で μ = {{lambda | .2f}}、η = {{log(lambda) | .4f}} です。
working-response/question@b98b: "種子6個の個体の z はいくらですか。"
working-response/hints/1@e7e1: "まずずれを求めます。この個体では負になります。"
working-response/hints/2@8d3c: "`{{log(lambda) | .4f}} + (6 - {{lambda | .2f}}) / {{lambda | .2f}}` と入力します。"
working-response/explanation@8100: "z = {{log(lambda) | .4f}} − {{(lambda - 6) / lambda | .4f}} = {{answer}} です。全個体の z を x に回帰した直線が、次の b₀ と b₁ になります。"
working-response/wrong/log-y/feedback@0933: "それは log y です。作業応答はそれに近い値ですが、上の式で求めます。"
working-response/wrong/unscaled-miss/feedback@d91d: "ずれ y − μ の単位は個数です。μ で割って対数の尺度に合わせましょう。"
working-response/wrong/miss-sign/feedback@a012: "ずれは y − μ です。この個体は平均を下回るので、z は η より小さくなります。"
working-response/wrong/miss-only/feedback@17e2: "それは補正分だけです。η に足しましょう。"
working-response/smaller_steps/miss/question@b273: "種子6個の個体のずれ y − μ はいくらですか。"
working-response/smaller_steps/miss/wrong/miss-sign/feedback@1e8e: "それは μ − y です。この個体は平均を下回るので、ずれは負です。"
working-response/smaller_steps/miss/hints/1@3da7: "個数から平均を引きます。"
working-response/smaller_steps/miss/explanation@ecfe: "6 − {{lambda | .2f}} = {{answer | .2f}} 個です。"
working-response/smaller_steps/share/question@5dff: "平均に対するそのずれの割合 (y − μ) / μ はいくらですか。"
working-response/smaller_steps/share/wrong/unscaled-miss/feedback@3957: "それは個数でみたずれのままです。μ で割りましょう。"
working-response/smaller_steps/share/wrong/miss-sign/feedback@aa39: "ずれが負なので、その割合も負です。"
working-response/smaller_steps/share/wrong/miss-over-count/feedback@3ba2: "個数で割っています。平均 μ で割りましょう。"
working-response/smaller_steps/share/hints/1@5ca0: "{{6 - lambda | .2f}} を、符号をつけたまま平均で割ります。"
working-response/smaller_steps/share/explanation@ac4a: "{{6 - lambda | .2f}} / {{lambda | .2f}} = {{answer}} です。これを η に足すと z になります。"
weights/title@0582: "重みが大きいのはどの個体か"
weights/text@4308: |
  z の確かさは個体によって違うので、直線は**重み**をつけて当てはめます。重みが大きい個体ほど直線を強く引き寄せます。z が安定している個体ほど、大きな重みがふさわしいはずです。

  z のゆらぎは (y − μ) / μ、つまり平均に対するずれの割合です。ポアソン分布では次のようになります。

  | 平均 μ | y の SD | μ に対する SD の割合 |
  |---|---|---|
  | 4 | 2 | 50% |
  | 25 | 5 | 20% |
  | 100 | 10 | 10% |
weights/question@790a: "重みが最も大きくなるのはどの個体ですか。"
weights/hints/1@3574: "z のゆらぎを表しているのは、表のどの列ですか。"
weights/hints/2@6626: "割合が最も小さいところで、z は最も安定しています。"
weights/explanation@0dc3: "z の分散は 1 / μ なので、重みは μ です。直線が変わると μ が変わり、z も重みも変わるので、また当てはめ直します。そのため**反復重み付き最小二乗法**（IRLS）と呼ばれます。"
weights/largest-mean/text@160c: "モデルから求めた平均が最も大きい個体"
weights/largest-mean/feedback@8b93: "個数でみたばらつきは大きくても、平均に対する割合では小さくなります。"
weights/smallest-mean/text@de50: "平均が最も小さく、個数のばらつきが最も小さい個体"
weights/smallest-mean/feedback@9793: "個数でみればそうです。しかし z は対数の尺度なので、大切なのは最後の列です。"
weights/closest/text@0c20: "種子数が現在の曲線に最も近い個体"
weights/closest/feedback@e0a9: "曲線に近いのは偶然かもしれません。重みは実際のずれではなく、予想されるゆらぎで決まります。"
irls/title@e8d0: "1ステップずつ"
irls/text@f9c9: |
  IRLS の進み具合を**残差逸脱度** D で追います。D は当てはまりの悪さの指標で、レッスン4で説明します。いまは、ℓ が 1 上がると D は 2 下がり、D が最小のところが頂上だと考えてください。

  水平な帰無モデル（D = {{fit0$deviance | .3f}}）から始めます。
irls/figure@d322: "体サイズ x"
irls/figure@3632: "種子数 y"
irls/figure@153d: "ステップ数"
irls/figure@02a4: "残差逸脱度 D"
irls/question@bdec: "D が小数第3位まで正しくなるには、何ステップかかるでしょうか。"
irls/predictions/1@aa52: "約2"
irls/predictions/2@1718: "約10"
irls/predictions/3@5b65: "約100"
irls/predictions/4@56e4: "約1000"
irls/task@427e: "1ステップずつ進めましょう。次に、悪い初期値からも試してください。"
irls/controls/steps/label@153d: "ステップ数"
irls/controls/origin/label@2d31: "初期値"
irls/controls/origin/labels/1@3ed8: "帰無モデル"
irls/controls/origin/labels/2@7e2c: "悪い初期値 μ = 3"
irls/readout@28d7: "b₀ = {{now[1] | .5f}}、b₁ = {{now[2] | .5f}}　D = {{now[3] | .4f}}"
irls/explanation@9010: "2ステップで十分で、D は {{paths[[1]][1:3, 3] | .4f}} と変化します。悪い初期値ではいったん行き過ぎますが、同じ答えに着きます。岩田（2025）は、最小二乗法ではこれらのモデルを当てはめられないとしています。通常の1回の計算では確かに無理ですが、重みをつけて繰り返せば、いま見たとおり可能です。"
loop/title@85f5: "反復の手順"
loop/text@c414: "`glm` は呼び出されるたびにこの反復を行い、その回数は `fit1$iter` でわかります。初期値は `glm` が自分で決めるので、回数は先ほどと違うことがあります。"
loop/question@789c: "IRLS の手順を正しい順に並べてください。"
loop/hints/1@971c: "どの手順も、1つ前の手順で得たものを使います。"
loop/hints/2@bc35: "係数から平均へ、平均から z へ、そしてまた係数へと進みます。"
loop/explanation@baac: "D が変化しなくなったら、当てはめは**収束**したといいます。収束しなかったと R が警告したら、その係数を信用してはいけません。"
loop/guess/text@2433: "係数の初期値を決める"
loop/guess/feedback@5511: "反復には出発点が必要です。"
loop/means/text@bdfa: "各個体の η と μ を求める"
loop/means/feedback@96d6: "η と μ は現在の係数から求めるので、先に初期値が必要です。"
loop/working/text@9534: "各個体の z と重みを求める"
loop/working/feedback@de35: "z も重みも μ からつくります。"
loop/line/text@c7c6: "重み付きで直線を当てはめ、新しい係数を得る"
loop/line/feedback@0701: "直線は重みを使って z に当てはめるので、それらが先です。"
loop/check/text@c247: "D がほぼ変わらなければ終了し、変われば繰り返す"
loop/check/feedback@f2b4: "新しい係数が得られるまで、D の変化は調べられません。"
recap/title@3105: "まとめ"
recap/text@46c7: |
  - **GLM** は、確率分布、線形予測子 η、リンク関数を組み合わせたものです。
  - **ポアソン回帰**では μ = exp(β₀ + β₁x) です。x が1増えると平均は exp(β₁) 倍になります。
  - `glm` は **IRLS** で ℓ を最大化します。重み μ で z に直線を当てはめることを繰り返します。

  ```
  fit0 <- glm(y ~ 1, family = poisson, data = d)   # 帰無モデル
  fit1 <- glm(y ~ x, family = poisson, data = d)   # 体サイズモデル
  names(fit1); fit1$coefficients                   # 結果の部品
  exp(coef(fit1)[2])                               # 平均の比
  logLik(fit1)                                     # 最大対数尤度
  predict(fit1, data.frame(x = 10), type = "response")
  ```
predict-mean/title@96fe: "予測する"
predict-mean/text@3073: "{{counts}}の数（y）を{{cause}}（x）で説明する、対数リンクのポアソン回帰です。"
predict-mean/stories/1/counts@9ba2: "マメ1株のさや"
predict-mean/stories/1/cause@1e68: "茎の太さ"
predict-mean/stories/2/counts@dd68: "ガが産んだ卵"
predict-mean/stories/2/cause@46ce: "翅の長さ"
predict-mean/stories/3/counts@cd87: "方形区内の雑草"
predict-mean/stories/3/cause@1625: "土壌水分"
predict-mean/eta/question@4257: "x = {{at}} での線形予測子 η はいくらですか。"
predict-mean/eta/hints/1@05c3: "η は x の直線の式です。出力の1つ目が切片で、`x` の下の数が傾きです。"
predict-mean/eta/hints/2@433c: "`intercept + slope * x` に、切片、傾き、問題の x の値を入れて計算します。"
predict-mean/eta/explanation@b189: "η = {{b[1] | .4f}} + {{b[2] | .5f}} × {{at}} = {{answer | .4g}} です。"
predict-mean/eta/wrong/no-intercept/feedback@2dfc: "切片を足しましょう。"
predict-mean/eta/wrong/no-x/feedback@99b4: "傾きに x を掛けましょう。"
predict-mean/eta/wrong/mean-for-eta/feedback@c157: "それは平均です。η は `exp` をとる前の値です。"
predict-mean/mean/question@15e9: "x = {{at}} での個数の平均はいくらですか。"
predict-mean/mean/hints/1@e4c0: "対数リンクでは、線形予測子 η は平均の対数です。"
predict-mean/mean/hints/2@8c65: "η 全体の対数を元に戻します。`exp(intercept + slope * x)` に、切片、傾き、x の値を入れます。"
predict-mean/mean/explanation@2b04: "μ = exp({{eta | .4g}}) = {{answer | .2g}} です。"
predict-mean/mean/wrong/no-exp/feedback@038b: "まだ対数の尺度のままです。"
predict-mean/mean/wrong/exp-parts/feedback@e38f: "先に項を足して、全体の exp をとりましょう。"
predict-mean/mean/wrong/no-intercept/feedback@0594: "切片が抜けています。"
several-units/title@ebf1: "平均の比"
several-units/text@3073: "{{counts}}の数（y）を{{cause}}（x）で説明する、対数リンクのポアソン回帰です。"
several-units/stories/1/counts@7387: "ハチの訪花"
several-units/stories/1/cause@0cb0: "生け垣からの距離"
several-units/stories/2/counts@1029: "小枝についた地衣類"
several-units/stories/2/cause@7968: "大気汚染の程度"
several-units/stories/3/counts@4edf: "トラップに入ったナメクジ"
several-units/stories/3/cause@0f62: "雨が降ってからの日数"
several-units/factor/question@7608: "x が {{gap}} 単位増えると、平均は何倍になりますか。"
several-units/factor/hints/1@5576: "使うのは傾きだけです。x が1単位増えるごとに、平均の対数に傾きが加わります。"
several-units/factor/hints/2@ccaf: "`exp(units * slope)` に、x の増加量と傾きを入れます。傾きのマイナス符号を忘れないようにしましょう。"
several-units/factor/explanation@2696: "x がどこから始まっても、exp({{gap}} × {{b | .4f}}) = {{answer}} 倍です。"
several-units/factor/wrong/no-exp/feedback@2766: "それは log μ の変化量です。`exp` をとりましょう。"
several-units/factor/wrong/unit-step/feedback@d867: "それは1単位あたりの倍率です。これが {{gap}} 回掛かります。"
several-units/factor/wrong/exp-parts/feedback@2332: "1単位ごとの倍率を足しています。倍率は掛け合わせます。"
several-units/factor/wrong/ratio-vs-drop/feedback@e446: "それは減った割合です。倍率は残る割合のほうです。"
irls-step/title@c190: "IRLS の1ステップ"
irls-step/text@d75f: |
  {{counts}}に、対数リンクのポアソン回帰を IRLS で当てはめています。作業応答は z = η + (y − μ) / μ です。いま、2つの行は次の状態です。

  | 行 | 個数 y | 現在の平均 μ |
  |---|---|---|
  | 1 | {{y[1]}} | {{mu[1] | .1f}} |
  | 2 | {{y[2]}} | {{mu[2] | .1f}} |
irls-step/stories/1/counts@a79e: "小枝あたりの虫こぶの数"
irls-step/stories/2/counts@c800: "つる1本あたりの果実数"
irls-step/z/question@5a97: "行1の z はいくらですか。"
irls-step/z/hints/1@0d37: "表には y と μ がありますが、式には η も必要です。対数リンクでは、η と μ はどんな関係でしたか。"
irls-step/z/hints/2@1a7c: "η は μ の対数です。`log(m) + (count - m) / m` の `m` に行1の平均を、`count` に行1の y を入れます。"
irls-step/z/explanation@54e5: "η = log {{mu[1] | .1f}} = {{log(mu[1]) | .3f}} に {{(y[1] - mu[1]) / mu[1] | .3f}} を足して、{{answer | .2f}} です。"
irls-step/z/wrong/mean-for-eta/feedback@77c5: "μ から始めています。η = log μ から始めましょう。"
irls-step/z/wrong/unscaled-miss/feedback@62fa: "ずれを μ で割りましょう。"
irls-step/z/wrong/miss-sign/feedback@3903: "ずれは μ − y ではなく y − μ です。"
irls-step/weight/question@1dfa: "次の直線の当てはめで、重みが大きいのはどちらの行ですか。"
irls-step/weight/hints/1@98b6: "IRLS は、z のばらつきが小さい行ほど重みを大きくします。それは表の1つの列で決まります。"
irls-step/weight/hints/2@b456: "対数リンクのポアソン回帰では、行の重みは現在の平均です。2つの行を比べましょう。"
irls-step/weight/explanation@1bb5: "重みは平均そのもので、{{mu[1] | .1f}} と {{mu[2] | .1f}} です。"
irls-step/weight/first/text@d3e2: "行1"
irls-step/weight/first/feedback@fbdd: "重みは個数によらず、現在の平均です。"
irls-step/weight/second/text@599a: "行2"
irls-step/weight/second/feedback@fbdd: "重みは個数によらず、現在の平均です。"
irls-step/weight/equal-weights/text@164d: "どちらも同じ"
irls-step/weight/equal-weights/feedback@968a: "それは通常の最小二乗法です。ここでは平均が大きいほど z が安定します。"
read-slope/title@434e: "傾きを読む"
read-slope/text@6c29: "{{counts}}（y）を{{cause}}（x）で説明する、対数リンクのポアソン回帰です。"
read-slope/stories/1/counts@bf11: "区画あたりのクモの数"
read-slope/stories/1/cause@5299: "草丈"
read-slope/stories/2/counts@6f08: "1株あたりのいもの数"
read-slope/stories/2/cause@12e1: "植えつけの深さ"
read-slope/meaning/question@0b48: "このモデルでは、x が1単位増えるごとに個数の平均はどうなりますか。"
read-slope/meaning/hints/1@02e6: "`x` の下の傾きは、平均の対数の変化量です。大きさだけでなく、符号も見ましょう。"
read-slope/meaning/hints/2@d004: "対数の尺度での足し算は、平均では掛け算になります。コンソールで、傾きを符号ごと `exp()` に入れてみましょう。"
read-slope/meaning/explanation@a66c: "exp({{b | .4f}}) = {{exp(b) | .2f}} が、2つの平均の比です。"
read-slope/meaning/grows/text@2621: "{{exp(abs(b)) | .2f}} 倍になる"
read-slope/meaning/grows/feedback@d3c4: "倍率は exp(b₁) で、1 を超えるのは傾きが正のときだけです。"
read-slope/meaning/shrinks/text@f095: "{{exp(-abs(b)) | .2f}} 倍になる"
read-slope/meaning/shrinks/feedback@6a06: "倍率は exp(b₁) で、1 を下回るのは傾きが負のときだけです。"
read-slope/meaning/additive/text@6042: "x によらず {{b | .2f}} だけ変化する"
read-slope/meaning/additive/feedback@6b15: "それは log μ の変化量です。平均そのものは一定の倍率で変わります。"
read-slope/meaning/no-exp/text@6148: "{{abs(b) | .2f}} 倍になる"
read-slope/meaning/no-exp/feedback@bd37: "傾きは対数の尺度の値です。符号も含めて `exp` をとりましょう。"
