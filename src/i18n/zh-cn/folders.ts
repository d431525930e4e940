import type { FolderWords } from '../course-words.ts';
import { hdfsAloneWords } from './folders/basics/blocks.ts';
import { clusterWords } from './folders/basics/cluster.ts';
import { noSecurityWords } from './folders/basics/no-security.ts';
import { badgeWords } from './folders/basics/sandbox.ts';
import { capstoneWords } from './folders/capstone.ts';
import { flinkWords } from './folders/frameworks/flink.ts';
import { proxyWords } from './folders/frameworks/proxy-users.ts';
import { sparkWords } from './folders/frameworks/spark.ts';
import { blockWords } from './folders/hadoop/blocks.ts';
import { simpleWords } from './folders/hadoop/simple.ts';
import { authorizationWords } from './folders/hardening/authorization.ts';
import { peopleWords } from './folders/hardening/people.ts';
import { queueWords } from './folders/hardening/queues.ts';
import { theftWords } from './folders/hardening/theft.ts';
import { wireWords } from './folders/hardening/wire.ts';
import { millionYearsWords } from './folders/incidents/219-million-years.ts';
import { keytabDidNotHelpWords } from './folders/incidents/keytab-did-not-help.ts';
import { methodWords } from './folders/incidents/method.ts';
import { newExecutorsWords } from './folders/incidents/new-executors-fail.ts';
import { noLogsWords } from './folders/incidents/no-logs-no-restart.ts';
import { refreshedWords } from './folders/incidents/refreshed-but-expired.ts';
import { otherClusterWords } from './folders/incidents/the-other-cluster.ts';
import { twoNameNodesWords } from './folders/incidents/two-namenodes.ts';
import { shadedWords } from './folders/incidents/works-until-shaded.ts';
import { crossRealmWords } from './folders/kerberos/cross-realm.ts';
import { everyByteWords } from './folders/kerberos/every-byte.ts';
import { inventWords } from './folders/kerberos/invent-it.ts';
import { keytabWords } from './folders/kerberos/keytabs.ts';
import { lifetimeWords } from './folders/kerberos/lifetimes.ts';
import { mapreduceWords } from './folders/mapreduce.ts';
import { flinkJobWords, sparkJobWords } from './folders/playground/real-jobs.ts';
import { playgroundWords } from './folders/playground.ts';
import { cronWords } from './folders/strategies/cron-kinit.ts';
import { anatomyWords } from './folders/tokens/anatomy.ts';
import { blockTokenWords } from './folders/tokens/block-and-job.ts';
import { saslWords } from './folders/tokens/sasl.ts';
import { shuffleWords } from './folders/tokens/shuffle.ts';
import { whyWords } from './folders/tokens/why.ts';
import { yarnTokenWords } from './folders/tokens/yarn.ts';

/** By a folder under sandboxes/. */
export const folderWords: Record<string, FolderWords> = {
  'basics/blocks': hdfsAloneWords,
  'basics/cluster': clusterWords,
  'basics/no-security': noSecurityWords,
  'basics/sandbox': badgeWords,
  'frameworks/flink': flinkWords,
  'frameworks/proxy-users': proxyWords,
  'frameworks/spark': sparkWords,
  'hadoop/blocks': blockWords,
  'hardening/people': peopleWords,
  'hardening/authorization': authorizationWords,
  'hardening/queues': queueWords,
  'hardening/wire': wireWords,
  'hardening/theft': theftWords,
  'hadoop/simple': simpleWords,
  'incidents/219-million-years': millionYearsWords,
  'incidents/keytab-did-not-help': keytabDidNotHelpWords,
  'incidents/method': methodWords,
  'incidents/no-logs-no-restart': noLogsWords,
  'incidents/new-executors-fail': newExecutorsWords,
  'incidents/refreshed-but-expired': refreshedWords,
  'incidents/the-other-cluster': otherClusterWords,
  'incidents/two-namenodes': twoNameNodesWords,
  'incidents/works-until-shaded': shadedWords,
  'kerberos/invent-it': inventWords,
  'kerberos/lifetimes': lifetimeWords,
  'kerberos/keytabs': keytabWords,
  'kerberos/cross-realm': crossRealmWords,
  capstone: capstoneWords,
  playground: playgroundWords,
  'playground/spark': sparkJobWords,
  'playground/flink': flinkJobWords,
  'strategies/cron-kinit': cronWords,
  'tokens/block-and-job': blockTokenWords,
  'tokens/anatomy': anatomyWords,
  'kerberos/every-byte': everyByteWords,
  'tokens/why': whyWords,
  'tokens/sasl': saslWords,
  mapreduce: mapreduceWords,
  'tokens/shuffle': shuffleWords,
  'tokens/yarn': yarnTokenWords,
};
