import type { FidelityWords } from '../en/fidelity.ts';

export const fidelityWords: FidelityWords = {
  title: '模型有多真实？',
  fromSandbox: '这个模型有多真实？',
  toLesson: '打开这一课',
  outOf: '/ {total}',
  casesAgree: '个录制用例的结果与真实软件完全一致',
  stepsAgree: '个步骤和运行得到复现，均出自完整录制的场景',
  whyNotAll: '（为什么不是全部？）',
  recordedFrom: '录制自',
  checked: '已核对',
  read: '仅凭阅读',
  simplified: '简化之处',
  code: '代码',
  bases: {
    recorded: { name: '已核对', meaning: '给它和真实软件同样的输入，比对过两边的结果。' },
    source: { name: '依据源码', meaning: '照着代码和文档写成，没有运行过真实软件。' },
    ours: { name: '自行设计', meaning: '为课程而编，不模仿任何具体的程序。' },
  },
  recordings: {
    'kerberos/lifetimes.json': { subject: '各种上限之下，票据的有效期有多长', unit: '个用例' },
    'kerberos/scenarios.json': { subject: '续约、时钟不准、重放、密钥变更、宕机和第二个域', unit: '步' },
    'hadoop/dt-traces.json': { subject: '令牌的签发、使用、续约、取消和清理', unit: '次操作' },
    'hadoop/token-vectors.json': { subject: '令牌的字节和口令', unit: '组测试向量' },
    'hadoop/token-files.json': { subject: '令牌文件的读写', unit: '个文件' },
    'hadoop/auth-to-local.json': { subject: '从主体到短名称', unit: '个用例' },
    'hadoop/acl.json': { subject: '访问控制列表', unit: '个用例' },
    'hadoop/proxy-user.json': { subject: '谁可以代理谁', unit: '个用例' },
    'end-to-end/namenode.json': { subject: '一周之内对 NameNode 的调用', unit: '步' },
    'end-to-end/rpc34.json': { subject: '令牌在新版 RPC 服务器上的一生', unit: '步' },
    'end-to-end/long-lived-client.json': { subject: '比令牌和票据活得更久的客户端', unit: '步' },
    'end-to-end/spark-renewal.json': { subject: '第一次重新获取、第二次重新获取，以及 KDC 宕机', unit: '次运行' },
  },
  gaps: {
    renewerRace:
      '这两步碰上了竞态。客户端启动时，`TGT Renewer` 线程执行 `kinit -R`，遭到拒绝后退出。在录制数据里，线程到第二步才结束；模型里做什么都不耗时，所以它在第一步就结束了。两步合起来看，结果是一致的。',
    unexplained: '原因不明。这是模型的缺陷，修好之前，项目的测试不会通过。',
  },
  entries: {
    kdc: {
      name: 'KDC',
      about: '校验登录，签发票据，并决定票据的有效期。',
      simplified: [
        '加密只是象征性的。加密的部分标明所用的密钥，只有持有者才能解开，并不真的运行加密算法。',
        '消息是普通对象，只含课程用得到的字段，不是 DER。',
        '没有 FAST、PAC、延期生效的票据和账号锁定，允许的时钟偏差固定为五分钟。',
        '以 MIT Kerberos 为准。没有录制 Active Directory 和 Heimdal。',
      ],
    },
    homeMade: {
      name: '自制的登录方案',
      about: '一步步通向 Kerberos 的几种设计，每种多加一个想法；还有逐个试探它们的攻击者。',
      simplified: ['这些只是教学手段，不是协议的早期版本。', '就连最后一种，也没有重放缓存、nonce 和双向认证。'],
    },
    client: {
      name: 'Kerberos 客户端',
      about: '程序内部的库，负责登录、保存票据和出示票据。',
      simplified: ['由密码生成密钥时用的是简短的哈希，不是真正的 string-to-key 函数。'],
    },
    service: {
      name: 'Kerberos 服务',
      about: '用自己的密钥解开票据，再检查时钟和重放缓存。',
      simplified: ['省略了票据里的客户端地址和授权数据。'],
    },
    tokenManager: {
      name: '令牌管理器',
      about: 'NameNode 的委托令牌表。令牌的字节是真实的，口令也是真正的 HMAC-SHA1。',
      simplified: [
        '第一个令牌用 1 号主密钥签名。真实的服务器启动时会滚动一次密钥，所以用的是 2 号。',
        '主密钥是推导出来的，并不随机，这样运行才能重现。',
        '过期清理正好在整点发生。真实的清理由一个每 5 秒醒来一次的线程发起。',
      ],
    },
    namenode: {
      name: 'NameNode',
      about: '它的 RPC 服务器：弄清调用方是谁，可以请求什么。',
      read: '对于凭令牌连接的调用方，Hadoop 3 的 NameNode 拒绝签发令牌。录制的 NameNode 是 2.7.3；3.4.2 只运行了 RPC 服务器和令牌管理器。',
      simplified: [
        '除了讲数据块的几课，其余都没有 DataNode，文件内容由 NameNode 直接提供。只有课程设置了权限，它才检查权限。',
        'DIGEST-MD5 一步完成：客户端随调用一起发送证明，没有事先的质询。',
        '权限、HDFS ACL 和服务级 ACL 依据 Hadoop 源码。没有粘滞位、默认 ACL，也没有服务的主机名单。',
        '代理用户和服务级 ACL 每次调用都检查，而不是每条连接检查一次。只在用得到的课里，用户才有用户组，调用方才有地址。',
        '没有备用 NameNode，也没有故障转移。',
        '没有名称规则能转换调用方的主体时，会把错误发给调用方。真实的 NameNode 回复什么，没有录制。',
      ],
    },
    credentials: {
      name: '凭据',
      about: 'Hadoop 进程选用哪个凭据，何时重新登录。',
      read: '`TGT Renewer` 线程在票据有效期过去 80% 时醒来，以及 `kinit -R` 成功后它会做什么。录制到的只有失败的情形。keytab 登录的那个可选线程完全没有运行过；在这里，它第一次失败就结束。',
      simplified: [
        '大多数课里，keytab 登录会推迟到第一次需要 TGT 的调用。真实的程序启动时就登录。',
        '各课的进程都不运行 `TGT Renewer` 线程，所以只有失败之后才会重读票据缓存。',
        'Kerberos 连接失败后立即重试一次。Hadoop 最多重试五次，中间随机停顿。',
        '错误只保留点明原因的那个异常，没有 Java 在外面层层包装的异常。',
      ],
    },
    blocks: {
      name: 'DataNode 与数据块',
      about: 'NameNode 的数据块映射表，存储数据块、校验块令牌的 DataNode，以及读取数据块的客户端。',
      read: '全部，依据 `BlockTokenSecretManager`、`DatanodeManager` 和 HDFS 架构指南。',
      simplified: [
        '心跳每分钟或每小时一次，而不是每 3 秒一次，并且捎带数据块汇报。',
        '块令牌的口令是真正的 HMAC-SHA1，但算的是各字段的文本，不是 Hadoop 的字节。只有一个块池，数据块从 1 开始编号。',
        '没有安全模式（safe mode）、机架和写入管道。多余的副本从不删除。',
        '读取方试遍所有 DataNode 就放弃。真实的客户端会等一等，再问 NameNode 几次。',
      ],
    },
    plainCredentials: {
      name: '未开启安全认证',
      about: '只向 NameNode 报上用户名、不给任何证明的进程。',
      read: '全部，依据 `UserGroupInformation` 和 RPC 服务器。',
      simplified: ['每次调用都带上名字。真实的客户端每条连接只发一次。'],
    },
    resourceManager: {
      name: 'ResourceManager',
      about: '接收作业，启动它的 ApplicationMaster，重启时仍用初始令牌。',
      read: '全部，依据 `AMLauncher`、`RMAppManager` 和 YARN 应用安全指南。',
      simplified: [
        'ApplicationMaster 重启时，它的 Worker 一律被杀掉。真实的 YARN 可以按要求保留它们。',
        '没有队列和调度器。YARN 自己的令牌只在讲到它们的课里出现。',
      ],
    },
    yarnTokens: {
      name: 'YARN 自己的令牌',
      about: 'ResourceManager、节点和 ApplicationMaster 的几道门，以及开门用的五种令牌。',
      read: '全部，依据 `ContainerManagerImpl`、`AMRMTokenSecretManager` 和 YARN 应用安全指南。',
      simplified: [
        '只有一个作业、一次尝试，密钥从不更换。口令是真正的 HMAC，但算的不是 Hadoop 的字节。',
        '容器令牌可以用两次，RM 委托令牌没有任何期限。',
        '与 ResourceManager 的 Kerberos 连接在整次运行中一直保持。',
      ],
    },
    admission: {
      name: '队列 ACL 与应用 ACL',
      about: '谁可以提交或杀掉作业，以及前来一试的几个人。解析各份名单的代码，已用录制的 ACL 核对过。',
      read: '哪些名单起作用，默认值是什么：依据 `RMAppManager`、`ClientRMService` 和 Capacity Scheduler 的授权器。',
      simplified: [
        '作业只是表里的一行，杀掉后立刻删除。没有人请求查看作业。',
        'ResourceManager 没有服务级 ACL；用户组每次调用都现查，没有缓存。',
      ],
    },
    tokenRenewer: {
      name: 'YARN 的续约者',
      about: '剩余时间过去 90% 时为作业的令牌续约，失败一次就放弃。有代理用户特权时，它会为各节点重新获取令牌。',
      read: '全部，依据 `DelegationTokenRenewer`。NameNode 给它的应答已核对。',
      simplified: ['有多个令牌时，每个令牌一通过检验就设好定时器。YARN 会等到全部通过。'],
    },
    nodeManager: {
      name: 'NodeManager',
      about: '用启动上下文里的令牌从 HDFS 下载容器的文件，然后启动容器。它也能上传作业的日志。',
      read: '全部，依据 `ContainerManagerImpl`、`ResourceLocalizationService` 和 `AppLogAggregatorImpl`。',
      simplified: [
        '资源本地化没有缓存，每次启动都读 HDFS。真实的节点如果已有这些文件，即使没有有效的令牌，也可能启动容器。',
        '作业的日志每个节点一个文件，只在作业结束时上传一次。',
      ],
    },
    sparkTokenManager: {
      name: 'Spark 的令牌管理器',
      about: '旧令牌的时间过去 75% 时，登录并重新获取令牌。登录失败就等一小时。',
      read: 'HDFS 报错会让循环彻底停止（SPARK-37787），以及令牌如何送到 Executor。录制时的调度器只是个桩。',
      simplified: ['只从一个文件系统获取一个令牌。省略了 Hive、HBase 和 Kafka。'],
    },
    spark: {
      name: 'Spark 的其他部分',
      about: '在各个版本和模式下，新令牌如何送到 Executor 和 ApplicationMaster。',
      read: '全部，依据 `CoarseGrainedSchedulerBackend`、`ApplicationMaster`、`Client`、`AMCredentialRenewer` 和 `CredentialUpdater`。',
      simplified: [
        '只有 Executor 读 HDFS。真实的 Driver 也会读。',
        'client 模式下，真实的作业会随 Driver 一起结束。这一点没有建模，所以不能让客户端宕机。',
        'Spark 2.3 的续约间隔是直接给定的，并且反复覆盖同一个文件。真实的版本在提交时测出间隔，文件也带编号。它在第 7 天之后无法重启的问题（SPARK-23361）没有建模。',
        'Spark 2.4 的第一批令牌和后来的一样，都发给 Driver。真实的版本只通过启动上下文传递第一批令牌。',
      ],
    },
    flink: {
      name: 'Flink',
      about: 'JobManager 和 TaskManager 如何启动，传递哪些令牌，以及 1.17 的令牌框架。',
      read: '全部，依据 `HadoopModule`、YARN 部分的 `Utils` 和 `DefaultDelegationTokenManager`。没有运行过 Flink。',
      simplified: [
        'JAAS 和 ZooKeeper 模块只是什么都不做的状态，客户端不运行任何模块。只有一个提供器，JobManager 自己不使用获取到的令牌。',
        'AMRM 令牌沿用委托令牌的字段，只有一把从不滚动的密钥。只有注册和结束时才需要它，先前尝试的令牌也不会被拒绝。',
        '没有 AMRM 令牌的调用方由 ResourceManager 拒绝。实际上是调用方自己的库放弃了，报错文字相同。',
        'Flink 1.20 启动时只获取一次令牌，真实的版本会获取两次；这里也没有检查 TGT 的线程。',
      ],
    },
    strategies: {
      name: '策略',
      about: '让作业比令牌活得更久的几种办法：谁持有 keytab，谁重新获取令牌，令牌怎样送到 Worker。',
      read: '其中四种出自 YARN 应用安全指南，时间安排取自 Spark 和 Flink。用 cron 跑 `kinit` 不在该指南里。每个状态机只展示思路，不是某个框架代码的翻版。',
      simplified: ['等待时间都按续约间隔的比例计算，所以有效期调短后，运行看起来还是一样。'],
    },
    suspects: {
      name: '事故中的作业代码',
      about:
        '一个获取 `FileSystem` 的任务，一个把令牌借给数据库的导出程序，还有一个类加载器。它们只负责布景，后面发生什么，由凭据和 NameNode 决定。',
      simplified: [
        '备用 NameNode 只是个地址，没有故障转移。',
        '类加载器只认识三个类；两个版本的 Hadoop 并存，此外没有别的冲突。',
        '日志沿用 Hadoop 和 Spark 的措辞，只是把地址换成了进程名。真实日志里的大多数行都省略了。',
      ],
    },
    mapreduce: {
      name: 'MapReduce',
      about: '一个词频统计作业：它的 ApplicationMaster、各个任务，以及每个节点上提供任务输出的服务。',
      read: '作业令牌和 shuffle 的两个哈希值，依据 `TaskAttemptListenerImpl`、`SecureShuffleUtils` 和 `ShuffleHandler`。',
      simplified: [
        'shuffle 密钥由 ApplicationMaster 生成。实际上由客户端生成，再随启动请求送到节点。',
        '哈希值用十六进制表示并截短，签名的内容不含端口。',
        '任务一出错，作业就结束；新的 ApplicationMaster 从头开始。MapReduce 会重试任务，也能恢复已完成的任务。',
      ],
    },
    job: {
      name: '作业',
      about: '提交作业的客户端，申请 Worker 的 ApplicationMaster，以及不时读一下文件的 Worker。',
      simplified: [
        '持续遭到拒绝达续约间隔的十二分之一（默认两小时），作业就放弃。真实的作业有自己的重试配置。',
        'Worker 每天只读几次，这样一屏才放得下一周。',
      ],
    },
    channels: {
      name: '通道及其加密',
      about:
        '专为一课准备的小型 NameNode、DataNode、Web 服务器和 KMS，按配置包装每条消息。mallory 只能读到她解得开的内容。',
      read: '各个开关，以及哪把密钥保护什么：依据 Hadoop 的 Secure Mode、HTTP 认证和透明加密指南。',
      simplified: [
        '加密只是象征性的。HTTPS 就是两端事先都有的一把密钥，没有握手，也没有证书。',
        '保护级别在 Kerberos 之后经一次交换商定，由服务器挑选。SPNEGO 的票据与请求并列发送，不在请求头里。',
        '一次调用既创建文件，又取回传输用的密钥。没有块令牌、权限和 KMS ACL。',
        'mallory 只要指明 alice 的连接，就能往里写；这条连接也不会因空闲而关闭。',
      ],
    },
    sasl: {
      name: 'SASL 协商',
      about: '建立连接的过程，专为一课逐步展开。有测试保证它的结局与凭据状态机一致。',
      read: '消息及其顺序依据 Hadoop 的 `SaslRpcClient`。录制的只有结果。',
      simplified: [
        '摘要是简短的 HMAC，不是 DIGEST-MD5，服务器也不反过来证明自己。',
        'GSSAPI 只剩 AP 交换。不协商保护级别，失败后也不重新登录。',
      ],
    },
    startUp: {
      name: '启动中的作业',
      about: '给每个容器一份 keytab 或一个令牌，让它读一次，以便统计 KDC 收到的请求。',
      simplified: ['没有 YARN；请求再多，KDC 也能立即应答。'],
    },
    theft: {
      name: '一次失窃',
      about: 'alice 照常工作，mallory 手里有一份凭据的副本。它能读到什么、能用多久，由上面的状态机决定。',
      simplified: [
        'mallory 只在固定的时间点尝试，而且只读不写。偷来的 TGT 不可续约。',
        '作业只剩一个令牌，交在 YARN 的续约者手里。',
      ],
    },
    intruders: {
      name: 'mallory 的工具',
      about: '一个用泄露的 NameNode 镜像文件伪造令牌，一个拿录下的登录过程试密码。能不能得手，由上面的状态机决定。',
      simplified: [
        '镜像文件是含有密钥和标识符的普通对象，不是真正的 `fsimage` 文件。',
        '为了看得清，猜一次要十秒。实际上远远用不了一秒。',
      ],
    },
    props: {
      name: '配角',
      about:
        '第一课里的门禁卡、前台和门；mallory；alice 的续约脚本和管理员的操作手册；还有在“委托令牌的一生”里试用令牌的人。他们只管发请求，结果由上面的状态机决定。',
      simplified: [],
    },
  },
};
