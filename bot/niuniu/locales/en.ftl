locale-name = English
locale-tags = en-US, en-GB, en
locale-aliases = english, eng, 英文, 英语, 英語
