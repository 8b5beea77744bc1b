// What search knows of everyday Chinese and English. The subject's words come from the glossary.
import { phraseOf, spell, tokenise } from "./words.js";

/** Words that make a query a question or a sentence, and say nothing of its topic. */
export const FILLERS = new Set(
  `a an the is are was were be been am do does did doing i me my we you your it its this that these
  of to in on at by for from with as and or but so if than then there what which who why how when
  where can could should would will shall may might must have has had get please explain define
  definition meaning tell about between vs versus s t don doesn isn really exactly actually just need
  want happen happens difference differences relationship
  什么 什么是 是什么 什么叫 叫什么 什么叫做 什么意思 是啥 啥是 啥 啥意思 为什么 为什么要 为啥 为何 怎么 怎样 怎么样
  怎么办 咋 如何 哪些 哪个 哪里 哪 什么时候 何时 多少 是不是 是否 有没有 能不能 可不可以 会不会 要不要 可以 应该
  需要 请问 请 我 我们 你 一下 一个 一种 这个 那个 到底 究竟 意思 含义 定义 概念 解释 介绍 理解 之间 关于 时候
  区别 差别 关系 联系 有何 有什么不同 做
  的 了 吗 呢 吧 啊 呀 是 与 跟 或 但 但是 还是`
    .split(/\s+/)
    .map((filler) => spell(tokenise(filler).map(({ word }) => word))),
);

/** Fillers too, unless they are part of a word, as 有 is of 有机. */
export const LOOSE_CHARACTERS = "和及有在要会能就都也把被对用时里中";

/** Phrases that can stand for each other. */
export const EVERYDAY_SYNONYMS = `choose chosen choice select pick;
  drop omit ignore discard; wrong incorrect mistake; multiple several; compute calculate; prove proof;
  derive derivation; maximum maxima maximise peak; minimum minima minimise; matter affect influence;
  best optimal; big large huge; small tiny; edge boundary endpoint; next future; twice duplicate reuse;
  exercise problem; install setup; always guarantee; solution answer;
  summary recap revision cheatsheet; book textbook reading; greater larger bigger exceed;
  limitation weakness drawback disadvantage; zero 0; one 1; two 2; three 3;
  选择 选取 挑选; 略去 忽略 省略 去掉 丢掉 扔掉; 错误 错了 误区 易错; 证明 推导;
  最好 最优 最佳; 一定 总是 必然; 边界 端点; 未来 今后 将来; 重复 两次 两遍; 练习 习题 作业; 解答 答案;
  小结 总结 复习 汇总 一览; 教材 课本 参考书 书目 阅读; 多个 几个; 缺点 弱点 局限 不足; 大于 超过; 重要 要紧; 影响 作用; 检查 检验 验证; 零 0; 一 1; 二 2; 三 3; 四 4; 五 5; 六 6`
  .split(";")
  .map((group) => group.split(/\s+/).flatMap((word) => (word ? [phraseOf(tokenise(word))] : [])));
