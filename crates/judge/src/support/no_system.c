/* Linked in place of the C library's system(), so that system("pause") neither waits nor prints. */
#ifdef __cplusplus
extern "C"
#endif
int system(const char *command) {
    (void)command;
    return 0;
}
