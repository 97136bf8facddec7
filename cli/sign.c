/* hashgrove sign */
#include "cli/platform.h"

#include <inttypes.h>

#include "cli/keys.h"
#include "cli/progress.h"
#include "cli/sign_plan.h"

typedef struct signing {
    const cli_arguments *arguments;
    hg_key *key;
    cli_public_key public_key;
    hg_range range; /* as it was at the start */
    cli_plan plan;
    FILE *lines; /* where success is reported */
} signing;

static int sign_input(cli_bytes *signature, uint64_t *index, const signing *run, size_t number,
                      cli_input *input) {
    cli_progress progress;
    hg_options options = hg_cli_progress_start(&progress, "rebuilding the cache", run->arguments);
    if (run->arguments->value[OPT_INDEX] != NULL) {
        options.flags |= HG_AT_INDEX;
        options.index = run->plan.first + number;
    }
    hg_reader reader = HG_READER_INIT;
    reader.arg = input;
    reader.read = hg_cli_input_read;
    const hg_alg *alg = &run->public_key.alg;
    size_t capacity = hg_alg_signature_bytes(alg);
    signature->data = hg_cli_allocate(capacity, 1);
    hg_error error =
        hg_sign_stream(run->key, &reader, signature->data, capacity, &signature->length, &options);
    hg_cli_progress_end(&progress);
    if (error == HG_OK) {
        error = hg_signature_index(alg, signature->data, signature->length, index);
    }
    if (input->failed) {
        return CLI_FAIL_ERRNO("read", run->plan.tasks[number].input);
    }
    return error == HG_OK ? CLI_OK : CLI_FAIL_WITH(error, "sign with", run->arguments->operands[0]);
}

static void report(const signing *run, size_t number, uint64_t index) {
    const cli_task *task = &run->plan.tasks[number];
    uint64_t left = run->range.end - index - 1;
    if (run->arguments->value[OPT_JSON] != NULL) {
        printf("%s\n  {\"file\": ", number == 0 ? "" : ",");
        hg_cli_json_string(task->input);
        printf(", \"signature\": ");
        hg_cli_json_string(task->output_path);
        printf(", \"algorithm\": \"%s\", \"fingerprint\": \"%s\", \"index\": \"%" PRIu64
               "\", \"signatures_left\": \"%" PRIu64 "\", \"backend\": \"%s\"}",
               hg_alg_name(&run->public_key.alg), run->public_key.fingerprint, index, left,
               hg_backend());
    } else if (run->arguments->value[OPT_QUIET] == NULL) {
        hg_cli_line(run->lines,
                    "%s: signed into %s (%s, index %" PRIu64 ", %" PRIu64 " left, %s back end)",
                    task->input, task->output_path, hg_alg_name(&run->public_key.alg), index, left,
                    hg_backend());
    }
}

static int run_task(const signing *run, size_t number) {
    cli_task *task = &run->plan.tasks[number];
    cli_input input;
    int status = hg_cli_input_open(&input, task->input);
    if (status != CLI_OK) {
        return status;
    }
    cli_bytes signature = {0};
    uint64_t index = 0;
    status = hg_cli_output_open(&task->output);
    if (status == CLI_OK) {
        status = sign_input(&signature, &index, run, number, &input);
    }
    if (status == CLI_OK) {
        status = hg_cli_output_commit(&task->output, signature.data, signature.length);
    }
    if (status == CLI_OK) {
        report(run, number, index);
    }
    hg_cli_output_end(&task->output);
    hg_cli_discard(&signature);
    hg_cli_input_close(&input);
    return status;
}

/* Stops at the first failure. The JSON then lists the files that were signed before it. */
static int run_tasks(signing *run) {
    bool json = run->arguments->value[OPT_JSON] != NULL;
    run->lines = stdout;
    for (size_t k = 0; k < run->plan.count; k++) {
        if (run->plan.tasks[k].output.kind == OUTPUT_STANDARD) {
            run->lines = stderr;
        }
    }
    if (json) {
        putchar('[');
    }
    int status = CLI_OK;
    for (size_t k = 0; status == CLI_OK && k < run->plan.count; k++) {
        status = run_task(run, k);
    }
    if (json) {
        puts("\n]");
    }
    return status;
}

int hg_cli_sign(const cli_arguments *arguments) {
    signing run = {.arguments = arguments};
    int status = hg_cli_key_open(&run.key, &run.public_key, &run.range, arguments->operands[0]);
    if (status == CLI_OK) {
        status = hg_cli_admit(arguments, &run.public_key.alg);
    }
    if (status == CLI_OK) {
        status = hg_cli_plan_make(&run.plan, arguments, &run.public_key.alg, &run.range);
    }
    if (status == CLI_OK) {
        status = run_tasks(&run);
    }
    hg_cli_plan_end(&run.plan);
    hg_key_close(run.key);
    return status;
}
