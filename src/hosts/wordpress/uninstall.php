<?php

defined('WP_UNINSTALL_PLUGIN') || exit;

delete_option('sixes_sevens_server');
