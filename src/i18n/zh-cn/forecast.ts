const at = '{file} 第 {line} 行';
const looksLike = '`{key}` 的值是 `{value}`，也就是 {isMs}。你想写的是不是 {meantMs}？';

const badInput = {
  nothingFound:
    '没有找到 spark-submit 或 flink run 命令，也没有 Hadoop、Spark、Flink 或 Kerberos 的配置项。如果这是日志，请用“诊断日志”（diagnose）。',
  notText: '{file} 不是 UTF-8 文本。如果是 UTF-16，请另存为 UTF-8；如果是 keytab，请用“查看凭据”（inspect）。',
  cutOff: `${at}：{opening} 没有闭合。文件是不是被截断了？`,
  badXml: `${at}：XML 已损坏（{reason}）。`,
  badYaml: `${at}：YAML 已损坏（{reason}）。`,
  tooDeep: `${at}：YAML 的嵌套超过了 {levels} 层。`,
  lostIndentation: `${at}：“security:”下面没有缩进的内容。YAML 离不开缩进，请保留缩进重新粘贴。`,
  openQuote: `${at}：引号没有闭合。`,
  longCommand: `${at}：命令超过了 {characters} 个字符的上限。`,
  tooManySettings: '行和配置项的数量超过了上限 {most}。',
  severalJobs: `这里有两条命令，分别在 ${at}和 {otherFile} 第 {otherLine} 行。每次请只给一个作业。`,
  twoFrameworks: 'Spark 和 Flink 的配置项都有。请补上命令，或者只给其中一个选择版本。',
  badVersion: '“{text}”不在模型支持的 {product} 版本范围内：应不低于 {from} 且低于 {below}，如 {usual}。',
};

const reasons = {
  notYarn: '作业运行在 `{target}` 上，而模型只支持 YARN。',
  noMaster:
    '命令没有指定 master，Spark 会在本地运行，而不是在 YARN 上。请加上 `--master yarn`，或者粘贴设置了它的 `spark-defaults.conf`。',
  noTarget:
    '命令没有指定部署目标，Flink 不会使用 YARN。请加上 `-t yarn-application`，或者粘贴设置了 `execution.target` 的 YAML。',
  notKerberos:
    '`hadoop.security.authentication` 的值是 `simple`。如果集群确实如此，就没有令牌，也谈不上过期。如果只是这个客户端这样配置，安全集群会拒绝它。',
  tokensFromOutside: '作业自己不获取 HDFS 令牌。它的命运取决于给它令牌的一方，而这从配置里看不出来。',
  cacheAndKeytab: '作业有 keytab，配置却让它使用票据缓存。模型只支持二选一，请去掉一个。',
  stepLimit: '前 {ranMs} 内没有请求被拒绝，之后运行达到了步数上限。',
  stalled: '没有请求被拒绝，但模型里的作业不再读取数据了。打开这次运行看看原因。',
  outOfRange: '`{key}` 超出了模型能运行的范围：{minMs} 到 {maxMs}。',
  overflow:
    '`{key}` 太大，当前时间加上它会让 Java 的 long 溢出，得到一个很久以前的日期。预计令牌会立刻被拒绝。模型不会溢出，所以没有运行。',
  strangeRatio: '`{key}` 的值是 {value}，应在 0 到 1 之间。',
  badChoice: '`{key}` 的值是 `{value}`，但只能是以下之一：{options}。',
  'bad-milliseconds': '`{key}` 的值是 `{value}`。Hadoop 在这里只接受整数毫秒，比如 7 天要写成 `604800000`。',
  'bad-spark-time': '`{key}` 的值是 `{value}`。Spark 要求整数后面紧跟 `ms`、`s`、`m`、`min`、`h` 或 `d`，比如 `30m`。',
  'bad-flink-time': '`{key}` 的值是 `{value}`。Flink 要求整数加单位，比如 `30 min`。',
  'bad-krb5-time': '`{key}` 的值是 `{value}`。Kerberos 接受秒数、`36:00` 或 `1d 12h` 这几种写法，最长 68 年。',
  'bad-ratio': '`{key}` 的值是 `{value}`，但它必须是数字，比如 `0.75`。',

  unknownOption: '`spark-submit` 不认识 `{option}`，会就此退出。',
  oldMaster: 'Spark 3 及以上不认识 `{master}` 这个 master。',
  modeAgainstMaster: 'master `{master}` 指定了一种部署模式，`--deploy-mode` 或对应的配置项却指定了另一种。',
  shellInCluster: 'Spark 的各种 shell 只能以 client 模式运行。',
  perJob: '`yarn-per-job` 和 `-m yarn-cluster` 要求 per-job 模式，而 Flink 2 没有这种模式。',
  proxyAndPrincipal: '`spark-submit` 会报错：“Only one of --proxy-user or --principal can be provided.”',
  flinkProxyUser: '只有令牌由别处获取时，Flink 才接受代理用户。',
  noPrincipal: '有 keytab，却没有主体。客户端要求两者都有。',
  noKeytab: '有主体，却没有 keytab。客户端要求两者都有。',
};

const notes = {
  'unit-milliseconds': `${looksLike}Hadoop 在这里以毫秒为单位，而不是秒。`,
  'unit-spark-time': `${looksLike}这里的数字不带单位时，Spark 按秒算。`,
  'unit-flink-time': `${looksLike}数字不带单位时，Flink 按毫秒算。`,
  'unit-krb5-time': `${looksLike}数字不带单位时，Kerberos 按秒算。`,
  percent: '`{key}` 的值是 `{value}`，但这一项应填小数，不是百分数。你想写的是不是 `{meant}`？',
  renewAboveMax: '续约间隔（{renewMs}）比最长有效期（{maxMs}）还长。这样一来，续约反而会缩短令牌的有效期。',
  unknownOption: '没有 `{option}` 这个选项，最接近的是 `{meant}`。',
  unexpanded: '粘贴的内容里没有给 `{text}` 赋值。它若含有选项，这次预测都没有算进去。',
  propertiesFile:
    '这条命令读取的是 `{value}`，而不是 `spark-defaults.conf`。你提供的其他 Spark 配置项，都当作来自该文件。',
  noCacheThere: '`ccache` 在这里不起作用：只有 client 模式下、不使用代理用户的 Driver，才拿得到你的票据缓存。',
  oldOptionWithTarget:
    '`-yD` 应与 `-m yarn-cluster` 搭配，和 `-t` 一起用时 Flink 可能会丢弃它。这里算它生效；保险起见请写 `-D`。',
};

const assumed = {
  default: '`{key}` 取默认值 `{value}`。',
  defaultTime: '`{key}` 取默认值 {valueMs}。',
  usualVersion: '{product} 的版本是 {version}。',
  hintedVersion: '从命令判断，{product} 的版本是 {version}。',
  firstOfLine: '{product} {version} 按 {version}.0 处理。第三位版本号会影响结果，请尽量给出。',
  onYarn: '作业运行在 YARN 上。',
  session: 'Flink session 是用同样的配置启动的。',
  noStandby: '没有备用 NameNode。',
  goodKeytab: 'keytab 存在，且含有该主体当前的密钥。',
  noKeytab: '提交者在提交作业时持有 TGT，作业自己的代码不登录。',
  oneKinit: '`kinit` 只在作业即将启动时执行一次，以后不再执行。',
  yarnMayImpersonate: 'NameNode 允许 ResourceManager 代理任何用户。',
  mayImpersonate: '提交者有权从那台主机代理 `{user}`。',
  allProxyRules: '除了粘贴的内容，没有别的 `hadoop.proxyuser` 规则，而这些规则都不涵盖 `{user}`。',
  sameLifetimes: '其他文件系统的各项有效期与第一个相同。',
  noRenewer: '没有设置 `{key}`，所以令牌没有续约者。',
  rmIsYarn: 'ResourceManager 的用户是 `yarn`。如果不是，请粘贴 `{key}`。',
};

const ignored = {
  misspelt: '不认识这个配置项。你想写的是不是 `{instead}`？',
  afterApplication: '它写在应用程序后面，成了应用程序的参数。请移到 jar 或脚本前面。',
  notSparkKey: 'Spark 会丢弃不以 `spark.` 开头的配置项。',
  serverSetting: '服务端从自己的文件里读取这一项，作业设置不了。',
  newerName: '这个版本还不认识这个名字，要写成 `{instead}`。',
  newerSetting: '这个版本还没有这个配置项。',
  otherFile: '实际读取的是另一个文件。',
  oldFlinkFile: 'Flink 2 不读取 `flink-conf.yaml`。请移到 `config.yaml` 里。',
  newFlinkFile: 'Flink 从 1.19 起才读取 `config.yaml`。请移到 `flink-conf.yaml` 里。',
  nested: 'Flink 从 1.19 起才支持嵌套的 YAML。请把完整的键写在一行里。',
  afterFinal: '它的另一个值标记成了 final。',
  notTrueOrFalse: '既不是 `true` 也不是 `false`，Hadoop 会使用默认值。',
  kinit: '它只是让客户端登录，哪怕用的是 keytab，也不会把 keytab 交给作业。',
  overridden: '另一个值的优先级更高。',
  commentedOut: '已被注释掉。',
  empty: '没有值。',
  otherSection: 'Kerberos 不会在这个配置段里找它。',
  otherFramework: '这是另一个框架的配置项。',
  noEffect: '与安全有关，但在这个作业的模型里不起作用。',
  unrelated: '模型用不到。',
  notASetting: '看起来不像配置项。',
};

const changes = {
  knownOption: '改正或去掉 `spark-submit` 不认识的那个选项。',
  plainMaster: '改成 `--master yarn`，再用 `--deploy-mode` 指定模式。',
  clientMode: '改成 `--deploy-mode client`。',
  applicationMode: '改成 `flink run -t yarn-application`。',
  usualRatio: {
    spark: '把 `spark.security.credentials.renewalRatio` 改回 `0.75`。',
    flink: '把 `security.delegation.tokens.renewal.time-ratio` 改回 `0.75`。',
  },
  shorterRetry: {
    spark: '把 `spark.security.credentials.retryWait` 缩短到续约间隔的 1/24。',
    flink: '把 `security.delegation.tokens.renewal.retry.backoff` 缩短到续约间隔的 1/24。',
  },
  fetchTokens: '让 `spark.security.credentials.hadoopfs.enabled` 保持开启。',
  yarnRenews: {
    spark: '把这个文件系统从 `spark.yarn.kerberos.renewal.excludeHadoopFileSystems` 里去掉。',
    flink: '把 `security.kerberos.token.provider.hadoopfs.renewer` 设为 ResourceManager 的用户，通常是 `yarn`。',
  },
  noProxyUser: '直接以作业所属的用户提交，不用代理用户。',
  principal: { spark: '加上 `--principal`。', flink: '设置 `security.kerberos.login.principal`。' },
  keytabFile: { spark: '加上 `--keytab`。', flink: '设置 `security.kerberos.login.keytab`。' },
  keytab: {
    spark: '把 keytab 交给作业：在应用程序前面加上 `--principal` 和 `--keytab`。',
    flink: '把 keytab 交给作业：设置 `security.kerberos.login.keytab` 和 `security.kerberos.login.principal`。',
  },
  noCache: {
    spark:
      '设置 `spark.hadoop.fs.hdfs.impl.disable.cache=true`。这对会再次调用 `FileSystem.get` 的代码有效；要根治，得换用 Hadoop 2.8.2 及以上的客户端。',
    flink: '把 `fs.hdfs.impl.disable.cache` 设为 `true`。要根治，得换用 Hadoop 2.8.2 及以上的客户端。',
  },
  newerSpark: '升级到 Spark 3.0.2 及以上。',
  proxyPrivileges: '请集群管理员开启 `yarn.resourcemanager.proxy-user-privileges.enabled`。',
  newerHadoop: '把作业的 Hadoop 客户端升级到 2.8.2 及以上。',
};

const events = {
  oldClient: '如果有备用 NameNode，而作业的 Hadoop 客户端低于 2.8.2',
  keptFileSystem: '如果作业的代码一直用同一个 `FileSystem`',
  newWorker: { spark: '如果后期有新的 Executor 启动', flink: '如果后期有新的 TaskManager 启动' },
  masterRestart: { spark: '如果 ApplicationMaster 在后期重启', flink: '如果 JobManager 在后期重启' },
  jobEnds: '如果作业很晚才结束，并且要收集日志',
  namenodeDown: '如果该重新获取令牌时，NameNode 短暂宕机',
  kdcDown: '如果该重新获取令牌时，KDC 短暂宕机',
};

export const forecastWords = {
  badInput,
  reasons,
  notes,
  assumed,
  ignored,
  changes,
  events,
  products: { spark: 'Spark', flink: 'Flink', hadoop: 'Hadoop' },
  verdicts: {
    survives: '作业能活下来',
    fails: '作业会在 {failsAfterMs} 后挂掉',
    refused: '作业提交时就会被拒绝',
    unknown: '无法预测',
  },
  survived: '只要不出别的问题，就没有请求被拒绝。',
  job: '{product} {version}，搭配 Hadoop {hadoop}',
  ran: '状态机计划运行 {plannedMs}，实际运行了 {ranMs}，共 {steps} 步（上限 {stepLimit} 步）。',
  ranAll: '状态机跑满了 {ranMs}，共 {steps} 步（上限 {stepLimit} 步）。',
  notRun: '没有运行状态机。',
  cured: '改完后运行了 {ranMs}，没有请求被拒绝。',
  curedShorter: '你的最长有效期太长，改完后没法照此运行。把它缩短到 {maxMs} 后运行了 {ranMs}，没有请求被拒绝。',
  noCure: '试过的改动都解决不了。',
  expiredAfter: '令牌会在 {afterMs} 后过期。',
  knownBug: '这是已知的 bug {bug}。',
  notModelled: '状态机没有为这个 bug 建模，所以没有运行。',
  noRisks: '试过的各种情况都没有影响到作业。',
  untried: '运行到不了那么远，以下情况没有试：{events}。',
  place: at,
  reading: '{value}（{ms}）',
  more: '另有 {count} 项',
  isModel: '这只是模型，不是对你的集群的实测。模型里只有 HDFS 令牌，没有 Hive、HBase、Kafka 或 KMS 的令牌。',
  headings: {
    notes: '先看这几点',
    cure: '改动最小的解法',
    risks: '还可能出什么问题',
    risksAfterCure: '改完后还可能出什么问题',
    understood: '已识别',
    assumed: '假设',
    ignored: '已忽略',
  },
  page: {
    label: '你的命令和配置',
    placeholder:
      '粘贴 spark-submit 或 flink run 命令、*-site.xml、spark-defaults.conf、Flink 的 YAML 或 krb5.conf，可以混在一起',
    versions: '版本',
    pickers: { spark: 'Spark', flink: 'Flink', hadoop: 'Hadoop 客户端' },
    unchosen: '不确定',
    openRun: '在演练场打开这次运行',
    openCure: '打开改完后的运行',
    riskCure: '解法：',
    openRisk: '打开这次运行',
    lesson: '阅读相关课程',
    submitted: '提交',
    nothing: '无。',
  },
  samples: {
    noKeytab: 'Spark，没有 keytab',
    misplaced: '没生效的 keytab',
    standby: '旧版 Hadoop，两个 NameNode',
    healthy: 'Spark，配置正确',
    flink: 'Flink 1.20',
    cache: '票据缓存',
  },
  command: {
    description: '预测 Spark 或 Flink 作业能否活得比它的令牌更久',
    version: '{product} 的版本，如 {usual}',
    run: '要查看这次运行，请启动“day-seven serve”，并在它的地址后面加上：{link}',
  },
};
