/* What `info` tells of the safeguards of a private key. */
#ifndef HG_CLI_KEY_FACTS_H
#define HG_CLI_KEY_FACTS_H

#include "cli/report.h"

/* Calls `print` with the name and the value of each fact, and passes `json` on. */
void hg_cli_key_facts(hg_key *key, bool json,
                      void (*print)(bool json, const char *name, const char *value));

#endif
